package dev.noughts.query.board;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.rules.OfferSearch;
import dev.noughts.log.EventLog;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Finds games' rematches. Their ids are derived, so the log itself is the index, and the answer is never stale. */
@Component
public record NextGames(EventLog<?> log) {

    /** Each game's rematch, if one is on offer or was played. Offers that fell through do not count. */
    public Map<GameId, GameId> of(Collection<GameState> games) {
        Map<GameId, GameId> next = new HashMap<>();
        List<GameId> over =
                games.stream().filter(GameState::isOver).map(GameState::id).toList();
        OfferSearch.current(over, (offers, events) -> log.beginnings(GameEvent.class, offers, events))
                .forEach((game, offer) -> {
                    if (offer.made()) {
                        next.put(game, game.rematch(offer.number()));
                    }
                });
        return next;
    }
}
