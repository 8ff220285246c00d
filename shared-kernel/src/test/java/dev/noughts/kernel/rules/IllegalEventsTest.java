package dev.noughts.kernel.rules;

import static dev.noughts.kernel.rules.Games.ADA;
import static dev.noughts.kernel.rules.Games.BOB;
import static dev.noughts.kernel.rules.Games.EVE;
import static dev.noughts.kernel.rules.Games.ID;
import static dev.noughts.kernel.rules.Games.NOW;
import static dev.noughts.kernel.rules.Games.aborted;
import static dev.noughts.kernel.rules.Games.arranged;
import static dev.noughts.kernel.rules.Games.inTournament;
import static dev.noughts.kernel.rules.Games.playing;
import static dev.noughts.kernel.rules.Games.started;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class IllegalEventsTest {
    static Stream<Arguments> illegal() {
        GameState waiting = started(new Opponent.Invited(BOB));
        GameState lineMade = playing(1, 4, 2, 5).after(move(Mark.X, 3));
        GameState full = playing(1, 2, 3, 5, 4, 6, 8, 7).after(move(Mark.X, 9));
        GameState timed = playing(Size.CLASSIC, 10, 1, 2);
        GameState unseated = GameState.evolve(null, arranged(ADA, BOB).start());
        return Stream.of(
                Arguments.of(null, arrangedStart(OpponentType.LINK, null, 60), "cannot be arranged"),
                Arguments.of(null, arrangedStart(OpponentType.PLAYER, BOB, null), "has a clock"),
                Arguments.of(unseated, new GameAborted(ID, NOW, Reason.DECLINED), "both players at once"),
                Arguments.of(arranged(ADA, BOB), new GameAborted(ID, NOW, Reason.EXPIRED), "could not be aborted"),
                Arguments.of(arranged(ADA, BOB), won(59, Mark.O, Reason.TIMEOUT), "not run out"),
                Arguments.of(arranged(ADA, BOB), won(60, Mark.X, Reason.TIMEOUT), "could not win on time"),
                Arguments.of(arranged(ADA, BOB), forfeit(Reason.RESIGNATION), "from a tournament's game"),
                Arguments.of(inTournament(), forfeit(Reason.TIMEOUT), "is a resignation"),
                Arguments.of(opening(1, 2), move(Mark.X, 2), "goes on with square 1"),
                Arguments.of(opening(1, 2).after(move(Mark.X, 1)), won(0, Mark.X, Reason.RESIGNATION), "square 2"),
                Arguments.of(null, move(Mark.X, 1), "begins with"),
                Arguments.of(null, start(OpponentType.COMPUTER, new Seats(ADA, ADA), null), "cannot be the same"),
                Arguments.of(null, start(OpponentType.LINK, new Seats(ADA, BOB), null), "do not fit"),
                Arguments.of(null, start(OpponentType.COMPUTER, new Seats(ADA, BOB), null), "computer"),
                Arguments.of(null, start(OpponentType.LINK, new Seats(BOB, null), null), "host has no seat"),
                Arguments.of(null, start(OpponentType.LINK, new Seats(ADA, null), BOB), "Only an invitation"),
                Arguments.of(playing(), playing().start(), "already started"),
                Arguments.of(aborted(playing()), move(Mark.X, 1), "already over"),
                Arguments.of(waiting, move(Mark.X, 1), "still waiting"),
                Arguments.of(waiting, won(0, Mark.X, Reason.RESIGNATION), "still waiting"),
                Arguments.of(waiting, new PlayerJoined(ID, NOW, Mark.X, BOB), "not free"),
                Arguments.of(waiting, new PlayerJoined(ID, NOW, Mark.O, ADA), "already had a seat"),
                Arguments.of(waiting, new PlayerJoined(ID, NOW, Mark.O, EVE), "kept for another"),
                Arguments.of(playing(), move(Mark.O, 1), "other side's turn"),
                Arguments.of(playing(), move(Mark.X, 10), "off the board"),
                Arguments.of(playing(1), move(Mark.O, 1), "already taken"),
                Arguments.of(playing(), new GameDrawn(ID, NOW, Reason.FULL_BOARD), "not full"),
                Arguments.of(playing(), won(0, Mark.X, Reason.LINE), "Nobody had made"),
                Arguments.of(playing(), won(0, Mark.X, Reason.RESIGNATION, 1), "Nobody had made"),
                Arguments.of(playing(), won(0, Mark.X, Reason.DECLINED), "for that reason"),
                Arguments.of(playing(1, 2), won(99, Mark.O, Reason.TIMEOUT), "not run out"),
                Arguments.of(timed, won(9, Mark.O, Reason.TIMEOUT), "not run out"),
                Arguments.of(timed, won(10, Mark.X, Reason.TIMEOUT), "could not win on time"),
                Arguments.of(playing(Size.CLASSIC, 10), won(10, Mark.O, Reason.TIMEOUT), "could not win on time"),
                Arguments.of(lineMade, move(Mark.O, 6), "that win must follow"),
                Arguments.of(lineMade, won(0, Mark.O, Reason.LINE, 1, 2, 3), "that win must follow"),
                Arguments.of(lineMade, won(0, Mark.X, Reason.LINE, 1, 2), "that win must follow"),
                Arguments.of(lineMade, won(0, Mark.X, Reason.TIMEOUT, 1, 2, 3), "that win must follow"),
                Arguments.of(full, won(0, Mark.X, Reason.LINE), "a draw must follow"),
                Arguments.of(full, new GameDrawn(ID, NOW, Reason.EXPIRED), "a draw must follow"),
                Arguments.of(timed, new GameAborted(ID, NOW, Reason.CANCELLED), "could not be aborted"),
                Arguments.of(timed, new GameAborted(ID, NOW, Reason.EXPIRED), "could not be aborted"),
                Arguments.of(playing(), new GameAborted(ID, NOW, Reason.DECLINED), "could not be aborted"),
                Arguments.of(playing(), new GameAborted(ID, NOW, Reason.LINE), "could not be aborted"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("illegal")
    void theFoldRefusesWhatTheRulesCouldNotHaveProduced(GameState game, GameEvent event, String why) {
        assertThatThrownBy(() -> GameState.evolve(game, event))
                .isInstanceOf(IllegalEvent.class)
                .hasMessageContaining(why);
    }

    @Test
    void betweenAFinalMoveAndItsResultNobodyHasTheTurn() {
        GameState game = playing(Size.CLASSIC, 10, 1, 4, 2, 5).after(move(Mark.X, 3));

        assertThat(game.status()).isEqualTo(Status.PLAYING);
        assertThat(game.turn()).isNull();
        assertThat(game.deadline()).isNull();
    }

    private static GameStarted start(OpponentType type, Seats seats, PlayerId invited) {
        return new GameStarted(ID, NOW, Rules.CLASSIC, Mark.X, type, ADA, seats, invited, null, null);
    }

    private static GameStarted arrangedStart(OpponentType type, PlayerId invited, Integer clock) {
        return new GameStarted(
                ID,
                NOW,
                Rules.CLASSIC,
                Mark.X,
                type,
                ADA,
                new Seats(ADA, null),
                invited,
                clock,
                null,
                new Arrangement(null),
                null,
                List.of());
    }

    private static GameState opening(Integer... squares) {
        return playing(new Settings(Rules.CLASSIC, Mark.X, null, null, List.of(squares)));
    }

    private static SquareClaimed move(Mark mark, int square) {
        return new SquareClaimed(ID, NOW, mark, square);
    }

    private static GameWon forfeit(Reason reason) {
        return new GameWon(ID, NOW.plusSeconds(60), Mark.O, reason, List.of(), true);
    }

    private static GameWon won(int secondsLater, Mark winner, Reason reason, Integer... line) {
        return new GameWon(ID, NOW.plusSeconds(secondsLater), winner, reason, List.of(line));
    }
}
