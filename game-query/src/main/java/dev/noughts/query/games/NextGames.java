package dev.noughts.query.games;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Finds games' rematches. Their ids are derived, so the log itself is the index, and the answer is never stale. */
@Component
public final class NextGames {
    // An offer's fate is settled by its second event: a join, a move or an abort.
    private static final int EVENTS_THAT_SETTLE_AN_OFFER = 2;

    private final EventLog<GameEvent> log;

    NextGames(EventLog<GameEvent> log) {
        this.log = log;
    }

    /** Each game's rematch, if one is on offer or was played. Offers that fell through do not count. */
    public Map<GameId, GameId> of(Collection<GameState> games) {
        Map<GameId, GameId> next = new HashMap<>();
        Set<GameId> open =
                games.stream().filter(GameState::isOver).map(GameState::id).collect(Collectors.toSet());
        for (int number = 1; !open.isEmpty(); number++) {
            Map<UUID, GameId> offers = new HashMap<>();
            for (GameId game : open) {
                offers.put(game.rematch(number).value(), game);
            }
            open = new HashSet<>();
            for (List<GameEvent> events :
                    log.beginnings(offers.keySet(), EVENTS_THAT_SETTLE_AN_OFFER).values()) {
                GameState offer = GameState.of(events).orElseThrow();
                GameId game = requireNonNull(offers.get(offer.id().value()));
                if (offer.neverBegan()) {
                    open.add(game);
                } else {
                    next.put(game, offer.id());
                }
            }
        }
        return next;
    }
}
