package dev.noughts.kernel.rules;

import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.ID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.rules.OfferSearch.Offer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class OfferSearchTest {
    private static final GameState OFFER = Games.started(new Opponent.Invited(BOB));
    private static final List<GameEvent> STANDING = List.of(OFFER.start());
    private static final List<GameEvent> CALLED_OFF =
            List.of(OFFER.start(), Games.aborted(OFFER).end());

    private final Map<UUID, List<GameEvent>> log = new HashMap<>();
    private int reads;
    private int streamsRead;

    @Test
    void everyNumberOfOffersIsFoundWhetherOrNotTheLastStands() {
        for (int number = 1; number <= 1100; number++) {
            assertThat(search(ID)).containsEntry(ID, new Offer(number, false));
            log.put(ID.rematch(number).value(), STANDING);
            assertThat(search(ID)).containsEntry(ID, new Offer(number, true));
            log.put(ID.rematch(number).value(), CALLED_OFF);
        }
    }

    @Test
    void theUsualGameCostsOneLookUp() {
        search(ID);

        assertThat(List.of(reads, streamsRead)).containsExactly(1, 1);
    }

    @Test
    void gamesAreSearchedTogetherInAFewSmallReads() {
        GameId other = new GameId(new UUID(0, 2));
        for (int number = 1; number <= 100_000; number++) {
            log.put(ID.rematch(number).value(), CALLED_OFF);
        }
        log.put(other.rematch(1).value(), CALLED_OFF);
        log.put(other.rematch(2).value(), STANDING);

        assertThat(search(ID, other)).isEqualTo(Map.of(ID, new Offer(100_001, false), other, new Offer(2, true)));
        assertThat(reads).isLessThanOrEqualTo(7);
        assertThat(streamsRead).isLessThan(120);
    }

    private Map<GameId, Offer> search(GameId... games) {
        return OfferSearch.current(List.of(games), (streams, events) -> {
            reads++;
            streamsRead += streams.size();
            return streams.stream().filter(log::containsKey).collect(Collectors.toMap(Function.identity(), log::get));
        });
    }
}
