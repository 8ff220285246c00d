package dev.noughts.kernel.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The fitting has arithmetic of its own, so what it learns must be shown to reach the engine. */
class ModelTest {
    private static final Board BOARD = Board.after(Rules.parse("15x15x5"), Mark.X, List.of(113, 97, 99, 127, 112));

    private final Random random = new Random(1);
    private final Model model = new Model(random);

    @Test
    void theEngineGivesAPositionTheScoreThatWasTaught() {
        model.fit(List.of(ScoreLesson.of(new Position(BOARD), -1_500)), 200, 0.0015, random);

        assertThat(taught().score()).isBetween(-1_700, -1_300);
    }

    @Test
    void theEnginePrefersTheMoveThatWasTaught() {
        assertThat(taught().appeal(0)).isLessThan(taught().appeal(113));

        model.fit(List.of(MoveLesson.of(new Position(BOARD), List.of(113, 0), 0)), 200, 0.015, random);

        assertThat(taught().appeal(0)).isGreaterThan(taught().appeal(113));
    }

    private Position taught() {
        return new Position(BOARD, new Weights(model.rows()));
    }
}
