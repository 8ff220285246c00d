package dev.noughts.kernel.rules;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;

/**
 * Finds where a game's offers of a rematch have got to. They are numbered without gaps, and all but the last fell
 * through, so each read of the log can narrow the range sixteenfold: one read if none fell through, seven for a million.
 */
public final class OfferSearch {
    // An offer's fate is settled by its second event: a join, a move or an abort.
    private static final int EVENTS_THAT_SETTLE_AN_OFFER = 2;
    private static final int WAYS = 16;
    private static final int UNKNOWN = Integer.MAX_VALUE;

    private OfferSearch() {}

    /** Reads the first events of those of these streams that exist. */
    public interface Beginnings {
        Map<UUID, List<GameEvent>> read(Collection<UUID> streams, int events);
    }

    /** The first offer that has not fallen through, which may be yet to be made. */
    public record Offer(int number, boolean made) {}

    public static Map<GameId, Offer> current(Collection<GameId> games, Beginnings log) {
        Map<GameId, Offer> found = new HashMap<>();
        List<Range> open =
                games.stream().map(game -> new Range(game, 0, UNKNOWN)).toList();
        while (!open.isEmpty()) {
            Map<UUID, List<GameEvent>> offers = log.read(
                    open.stream()
                            .flatMap(range -> range.probes().stream().map(range::stream))
                            .toList(),
                    EVENTS_THAT_SETTLE_AN_OFFER);
            List<Range> narrowed = new ArrayList<>();
            for (Range range : open) {
                Range rest = range.narrow(offers);
                boolean made = offers.containsKey(rest.stream(rest.atMost()));
                if (made || rest.atMost() == rest.fallen() + 1) {
                    found.put(rest.game(), new Offer(rest.atMost(), made));
                } else {
                    narrowed.add(rest);
                }
            }
            open = narrowed;
        }
        return found;
    }

    /** The offers up to {@code fallen} fell through, and number {@code atMost} did not. */
    private record Range(GameId game, int fallen, int atMost) {
        List<Integer> probes() {
            if (fallen == 0) {
                return List.of(1);
            }
            LongStream numbers = atMost == UNKNOWN
                    ? LongStream.iterate(fallen + 1L, n -> n * 4)
                    : LongStream.iterate(fallen + 1L, n -> n + 1 + (atMost - fallen) / WAYS);
            return numbers.takeWhile(n -> n < atMost).mapToObj(n -> (int) n).toList();
        }

        Range narrow(Map<UUID, List<GameEvent>> offers) {
            int last = fallen;
            for (int number : probes()) {
                if (GameState.of(offers.getOrDefault(stream(number), List.of()))
                        .filter(GameState::neverBegan)
                        .isEmpty()) {
                    return new Range(game, last, number);
                }
                last = number;
            }
            return new Range(game, last, atMost);
        }

        UUID stream(int number) {
            return game.rematch(number).value();
        }
    }
}
