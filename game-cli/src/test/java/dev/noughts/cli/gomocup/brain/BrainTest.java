package dev.noughts.cli.gomocup.brain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.cli.terminal.Screen;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Its mind takes the first free square, and all the time that it is given. */
class BrainTest {
    private final List<Board> boards = new ArrayList<>();
    private final List<Long> thoughts = new ArrayList<>();
    private Duration uptime = Duration.ZERO;
    private long heapLimit = 16 << 20;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            START 20/BEGIN/TURN 1,0/END/BEGIN                      | OK/0,0/2,0
            start 15/  Turn  0 , 0 //turn\t2,0                      | OK/1,0/3,0
            RECTSTART 20,5/TURN 19,4                               | OK/0,0
            START 15/TURN 0,0/RESTART/BEGIN                        | OK/1,0/OK/0,0
            START 15/TURN 0,0/TAKEBACK 1,0/TAKEBACK 0,0/TURN 1,0   | OK/1,0/OK/OK/0,0
            START 15/TURN 5,5/BOARD/0,0,2/1,0,1/2,0,2/done         | OK/0,0/3,0
            START 15/BOARD/DONE                                    | OK/0,0
            START 15/PLAY 0,0/TURN 1,0                             | OK/0,0/2,0
            INFO folder C:\\x y/INFO/INFO evaluate 1,1/START 5      | OK
            START 15/BOARD/0,0,2                                   | OK
            START 15/BOARD/END/DONE                                | OK
            """)
    void aManagerIsAnswered(String commands, String answers) throws IOException {
        assertThat(String.join("/", answersTo(commands))).isEqualTo(answers);
    }

    @Test
    void anyLineEndingWillDoAndALongLineIsOneCommand() throws IOException {
        assertThat(answersTo("\uFEFFSTART 15\r\nBEGIN\rABOUT\n" + "x".repeat(100_000) + "/SWAP2BOARD/7,7/DONE"))
                .zipSatisfy(
                        List.of("OK", "0,0", "name=\"Noughts\", version=\"", "UNKNOWN ", "UNKNOWN "),
                        (answer, start) -> assertThat(answer).startsWith(start).hasSizeLessThan(1000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            START 21                            | from 5 to 20
            START                               | as in START 15
            RECTSTART 4,15                      | from 5 to 20
            TURN 0,0                            | 0,0 is taken
            TURN 15,0                           | off the board, which ends at 14,14
            TURN -1,99999999999                 | off the board
            TURN h8                             | such as 7,7
            TAKEBACK 3,3                        | no stone on 3,3
            BOARD/1,1,3/2,2,1/DONE              | not "1,1,3"
            BOARD/1,1/DONE                      | not "1,1"
            BOARD/1,1,1/1,1,2/DONE              | 1,1 is taken
            INFO rule 4/TURN 5,5/INFO rule 0    | does not play renju
            INFO rule 9/TURN 5,5/INFO rule 0    | does not play caro
            INFO rule 3/TURN 5,5/INFO rule 0    | does not play continuous games
            INFO rule 16/TURN 5,5/INFO rule 0   | does not play rule 16
            INFO max_memory 1000000/TURN 5,5/INFO max_memory 0 | max_memory is 1000000 bytes, but
            """)
    void aRefusalNamesItsCauseAndChangesNothing(String commands, String cause) throws IOException {
        List<String> answers = answersTo("START 15/BEGIN/" + commands + "/TURN 1,0");

        assertThat(answers).hasSize(4).endsWith("2,0");
        assertThat(answers.get(2)).startsWith("ERROR ").contains(cause);
        assertThat(boards.get(1).moves()).containsExactly(1, 2);
    }

    @Test
    void nothingIsPlayedBeforeStart() throws IOException {
        assertThat(answersTo("BEGIN/RESTART/BOARD/1,1,2/DONE"))
                .hasSize(3)
                .containsOnly("ERROR There is no board yet. Send START first.");
    }

    @Test
    void stonesThatASideLacksAreImaginedFarAwayIfThereIsRoom() throws IOException {
        assertThat(answersTo(
                        "START 7/BOARD/0,0,2/1,0,2/DONE/BOARD/0,0,1/DONE/START 5/BOARD/1,1,1/3,1,1/1,3,1/3,3,1/DONE"))
                .containsExactly(
                        "OK", "2,0", "1,0", "OK", "ERROR One side has too many stones for it to be the brain's move.");

        assertThat(boards).extracting(Board::moves).containsExactly(List.of(1, 43, 2), List.of(1, 7));
        assertThat(boards).extracting(Board::turn).containsOnly(Stones.OWN);
    }

    @Test
    void aSixInAnyOrderIsPlayedOnFromOnlyUnderTheExactRule() throws IOException {
        List<String> stones = new ArrayList<>();
        for (int x = 0; x < 6; x++) {
            stones.addAll(List.of(x + ",1,2", 2 * x + ",3,1"));
        }
        Random random = new Random(1);
        for (int shuffle = 0; shuffle < 30; shuffle++) {
            Collections.shuffle(stones, random);
            String board = "/BOARD/" + String.join("/", stones) + "/DONE";

            assertThat(answersTo("START 15" + board + "/INFO rule 1" + board))
                    .containsExactly("OK", "ERROR The game is over: there are five in a row.", "0,0");
        }
        assertThat(boards).allSatisfy(board -> {
            assertThat(board.rules().rule()).isEqualTo(Rule.EXACT);
            assertThat(board.turn()).isEqualTo(Stones.OWN);
            assertThat(board.rows().subList(1, 4))
                    .containsExactly("OOOOOO.........", "...............", "X.X.X.X.X.X....");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            START 15                                                          | 4450
            START 15/INFO timeout_turn 1000                                   | 850
            INFO timeout_turn 0/START 15                                      | 0
            START 15/INFO timeout_turn 1000/INFO timeout_match 0              | 850
            START 15/INFO timeout_turn 30000/INFO time_left 2147483647        | 26950
            START 15/INFO timeout_match 12500                                 | 500
            INFO timeout_match 12500/START 15/BEGIN/RESTART                   | 600
            INFO time_left 2500/START 15/INFO timeout_match 99000             | 100
            START 15/INFO timeout_turn 1000/INFO time_left -20                | 0
            """)
    void aMoveGetsItsShareOfWhatTheStartOfJavaHasLeft(String commands, long millis) throws IOException {
        uptime = Duration.ofSeconds(2);

        answersTo(commands + "/BEGIN");

        assertThat(thoughts).last().isEqualTo(millis);
    }

    @Test
    void aLongGameFitsItsClockThoughTheTimeLeftIsNeverTold() throws IOException {
        answersTo("INFO timeout_match 10000/START 20" + "/BOARD/DONE".repeat(200));

        assertThat(thoughts).hasSize(200);
        assertThat(uptime).isBetween(Duration.ofSeconds(9), Duration.ofSeconds(10));
    }

    @Test
    void aLimitThatMayNotBeKeptIsMentionedOnceWhenAnAnswerIsDue() throws IOException {
        heapLimit = 1 << 30;

        assertThat(answersTo("INFO max_memory 367001600/INFO timeout_turn 20/INFO rule x/START 15/BEGIN/TURN 5,5"))
                .zipSatisfy(
                        List.of(
                                "OK",
                                "MESSAGE max_memory may not be kept",
                                "MESSAGE A timeout_turn under",
                                "MESSAGE INFO rule x is ignored",
                                "0,0",
                                "1,0"),
                        (answer, start) -> assertThat(answer).startsWith(start));
    }

    private List<String> answersTo(String commands) throws IOException {
        var output = new ByteArrayOutputStream();
        var input = new StringReader(commands.replace("/", "\r\n"));
        new Brain(input, new Screen(output, UTF_8, false), this::firstFree, () -> uptime, heapLimit).run();
        return output.toString(UTF_8).lines().toList();
    }

    private int firstFree(Board board, Duration time) {
        boards.add(board);
        thoughts.add(time.toMillis());
        uptime = uptime.plus(time);
        return board.freeSquares().get(0);
    }
}
