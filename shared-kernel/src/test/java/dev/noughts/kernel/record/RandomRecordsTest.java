package dev.noughts.kernel.record;

import static dev.noughts.kernel.record.Samples.NOTHING;
import static dev.noughts.kernel.record.Samples.all;
import static dev.noughts.kernel.record.Samples.open;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomRecordsTest {
    private static final List<String> NAMES = List.of(
            "Ada", "五子", "a]b\\", "(;GM[4", "(;B[aa])", "[Black \"x\"]", "Piskvorky 3x3", "7,7", "-1", "1,Standard");
    private static final List<String> SPLINTERS = List.of(
            "(",
            ")",
            "[",
            "]",
            ";",
            "\\",
            "\n",
            ",",
            "\"",
            "--",
            "white",
            "#B",
            "0",
            "99999999999",
            "z0",
            "AB[aa]",
            "SZ[0]",
            "RU[2 in a row]",
            "1.",
            "{",
            "\uD83D",
            "\0",
            "Piskvorky 9x9");

    private final Random random = new Random(19);

    @ParameterizedTest
    @EnumSource
    void aGameIsReadAsItWasWritten(RecordFormat format) {
        for (int round = 0; round < 400; round++) {
            GameRecord game = anyGame(anyRules());
            Rules rules = game.board().rules();
            Givens givens = format == RecordFormat.MOVES ? new Givens(rules.size(), rules.rule(), "") : NOTHING;

            Reading.Opened read = open(format.write(game), givens);

            assertThat(read.game().board()).isEqualTo(game.board());
            assertThat(read.notes()).isEmpty();
            assertThat(read.game().ending())
                    .isEqualTo(format == RecordFormat.PSQ && game.endedEarly() ? Ending.UNKNOWN : game.ending());
            if (format == RecordFormat.SGF) {
                assertThat(read.game()).isEqualTo(game);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void gamesThatFollowOneAnotherAreReadApart(RecordFormat format) {
        Rules rules = Rules.parse("15x15x5-exact");
        List<GameRecord> games = Stream.generate(() -> anyGame(rules)).limit(50).toList();

        List<Reading> read =
                all(games.stream().map(format::write).collect(joining()), new Givens(null, Rule.EXACT, ""));

        assertThat(read)
                .map(reading -> ((Reading.Opened) reading).game().board())
                .isEqualTo(games.stream().map(GameRecord::board).toList());
    }

    @Test
    void aGameThatOOpenedIsWrittenWithItsSidesSwapped() {
        Board board = Board.after(Rules.CLASSIC, Mark.O, List.of(5, 3));

        assertThat(RecordFormat.SGF.write(new GameRecord(board, Ending.O_WINS, "Xena", "Otto")))
                .isEqualTo(
                        "(;GM[4]FF[4]CA[UTF-8]SZ[3]RU[Freestyle (3 in a row)]PB[Otto]PW[Xena]RE[B+]\n;B[bb];W[ca])\n");
    }

    @Test
    void aGameWithoutMovesIsNoMoveString() {
        GameRecord empty = new GameRecord(Board.empty(Rules.CLASSIC, Mark.X), Ending.UNKNOWN, null, null);

        assertThatThrownBy(() -> RecordFormat.MOVES.write(empty)).hasMessageContaining("no moves");
        assertThat(open(RecordFormat.PSQ.write(empty)).game()).isEqualTo(empty);
        assertThat(open(RecordFormat.SGF.write(empty)).game()).isEqualTo(empty);
    }

    @Test
    void aDamagedFileOpensOrSaysWhyNot() {
        List<Reading> readings = new ArrayList<>();
        for (int round = 0; round < 4000; round++) {
            try {
                readings.addAll(all(damaged(anyText() + (random.nextInt(4) == 0 ? anyText() : "")), NOTHING));
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageContaining("Give PSQ");
            }
        }

        assertThat(readings).hasAtLeastOneElementOfType(Reading.Opened.class);
        assertThat(readings).hasAtLeastOneElementOfType(Reading.Broken.class).allSatisfy(reading -> {
            if (reading instanceof Reading.Opened opened) {
                assertThat(open(RecordFormat.SGF.write(opened.game())).game()).isEqualTo(opened.game());
            } else {
                assertThat(((Reading.Broken) reading).problem())
                        .matches("Game " + reading.number() + "(, move \\d+:| is on) \\P{Cc}{1,200}");
            }
        });
    }

    private String anyText() {
        GameRecord game = anyGame(new Rules(new Size(9, 9, 5)));
        return random.nextInt(4) == 0
                ? "[Black \"ada\"]\n[GameType \"61,9\"]\n\n1. " + RecordFormat.MOVES.write(game)
                : any(List.of(RecordFormat.values())).write(game);
    }

    private String damaged(String whole) {
        StringBuilder text = new StringBuilder(whole);
        for (int cuts = 1 + random.nextInt(3); cuts > 0; cuts--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(6), random.nextBoolean() ? any(SPLINTERS) : "");
        }
        return text.toString();
    }

    private Rules anyRules() {
        int rows = random.nextInt(3, 21);
        int columns = random.nextBoolean() ? rows : random.nextInt(3, 21);
        int inARow = random.nextInt(3, Math.min(6, Math.max(rows, columns)) + 1);
        return new Rules(new Size(rows, columns, inARow), any(List.of(Rule.values())));
    }

    private GameRecord anyGame(Rules rules) {
        Board board = Board.empty(rules, any(List.of(Mark.values())));
        for (int left = random.nextInt(1, 120); left > 0 && !board.isOver(); left--) {
            board = board.claim(any(board.freeSquares()));
        }
        return new GameRecord(board, any(List.of(Ending.values())), any(NAMES), any(NAMES));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
