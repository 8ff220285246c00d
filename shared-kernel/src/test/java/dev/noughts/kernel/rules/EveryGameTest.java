package dev.noughts.kernel.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EveryGameTest {
    private final Map<String, Integer> byResult = new HashMap<>();
    private final Map<Integer, Integer> byLength = new HashMap<>();
    private final Set<List<String>> positions = new HashSet<>();
    private final Set<List<String>> finalPositions = new HashSet<>();

    @Test
    void theRulesAllowExactlyTheKnownGamesOfThreeByThree() {
        playOut(Games.playing());

        assertThat(byResult).isEqualTo(Map.of("X", 131_184, "O", 77_904, "drawn", 46_080));
        assertThat(byLength).isEqualTo(Map.of(5, 1_440, 6, 5_328, 7, 47_952, 8, 72_576, 9, 127_872));
        assertThat(positions).hasSize(5_478);
        assertThat(finalPositions).hasSize(958);
    }

    private void playOut(GameState game) {
        positions.add(game.board().rows());
        if (game.isOver()) {
            finalPositions.add(game.board().rows());
            byResult.merge(
                    game.status() == Status.DRAWN ? "drawn" : game.winner().name(), 1, Integer::sum);
            byLength.merge(game.board().moves().size(), 1, Integer::sum);
        } else {
            game.board().freeSquares().forEach(square -> playOut(Games.play(game, square)));
        }
    }
}
