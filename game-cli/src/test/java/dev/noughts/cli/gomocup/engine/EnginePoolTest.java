package dev.noughts.cli.gomocup.engine;

import static dev.noughts.cli.gomocup.UnrulyEngine.DIES;
import static dev.noughts.cli.gomocup.UnrulyEngine.FLOODS;
import static dev.noughts.cli.gomocup.UnrulyEngine.HANGS;
import static dev.noughts.cli.gomocup.UnrulyEngine.LEAVES_THE_BOARD;
import static dev.noughts.cli.gomocup.UnrulyEngine.PLAYS;
import static dev.noughts.cli.gomocup.UnrulyEngine.REFUSES;
import static dev.noughts.cli.gomocup.UnrulyEngine.SUGGESTS;
import static dev.noughts.cli.gomocup.UnrulyEngine.TAKES_A_TAKEN_SQUARE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.cli.gomocup.UnrulyEngine;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnginePoolTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private final UnrulyEngine engine;
    private final EnginePool pool;

    EnginePoolTest(@TempDir Path notes) {
        engine = new UnrulyEngine(notes);
        pool = new EnginePool(engine.command(), 1, 2, (game, line) -> {});
    }

    @AfterEach
    void nothingOutlivesThePool() throws IOException {
        pool.close();
        engine.leavesNothingRunning();
    }

    @Test
    void aGameIsGivenWholeAndThenMoveByMove() throws IOException {
        Board board = Board.after(new Rules(new Size(9, PLAYS, 5), Rule.EXACT), Mark.O, List.of(1, 17, 33));

        assertThat(move("game", board, AMPLE)).isEqualTo(2);
        assertThat(move("game", board.claim(2).claim(3), AMPLE)).isEqualTo(4);

        String time = "INFO timeout_turn 250/INFO timeout_match 0/INFO time_left 2147483647";
        assertThat(String.join("/", engine.heard()))
                .isEqualTo("RECTSTART 15,9/INFO rule 1/INFO max_memory 2097152/" + time
                        + "/BOARD/0,0,2/1,1,1/2,2,2/DONE/" + time + "/TURN 2,0");
    }

    @Test
    void gamesBeyondTheLimitTakeTurnsAtAProcess() throws IOException {
        Board board = empty(PLAYS);

        move("one", board, AMPLE);
        move("other", board, AMPLE);

        assertThat(move("one", board.claim(1).claim(2), AMPLE)).isEqualTo(3);
        assertThat(engine.heard())
                .filteredOn(line -> line.matches("START.*|END"))
                .containsExactly("START 15", "END", "START 15", "END", "START 15");
    }

    @Test
    void aMoveThatNeverReachedTheGameIsAskedOfANewProcess() {
        Board board = empty(PLAYS).claim(1);

        assertThat(move("game", board, AMPLE)).isEqualTo(2);
        assertThat(move("game", board, AMPLE)).isEqualTo(2);
    }

    @Test
    void aSuggestionIsTakenUp() {
        assertThat(move("game", empty(SUGGESTS).claim(1), AMPLE)).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                HANGS + "| 200 | did not move within 0.2 s",
                DIES + "| 60000 | exited with status 3",
                TAKES_A_TAKEN_SQUARE + "| 60000 | illegal move: 0,0 is taken",
                LEAVES_THE_BOARD + "| 60000 | illegal move: 9,0 is off the board",
                FLOODS + "| 60000 | flooded its output",
                REFUSES + "| 60000 | answered START 11 with \"ERROR too wide\""
            })
    void aFaultIsNamedAndEndsTheEngineWithItsChild(int width, int patience, String fault) throws IOException {
        assertThatThrownBy(() -> move("game", empty(width).claim(1), Duration.ofMillis(patience)))
                .isInstanceOf(EngineFault.class)
                .hasMessageContaining(fault);

        engine.leavesNothingRunning();
    }

    private int move(String game, Board board, Duration patience) {
        TimeAllowed time = new TimeAllowed(Duration.ofMillis(250), null, patience);
        return pool.with(game, board, AMPLE, lent -> lent.move(board, time));
    }

    private static Board empty(int width) {
        return Board.empty(new Rules(new Size(width, width, 5)), Mark.X);
    }
}
