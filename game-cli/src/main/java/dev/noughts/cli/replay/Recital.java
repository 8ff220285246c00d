package dev.noughts.cli.replay;

import dev.noughts.cli.api.Lineup;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.board.BoardPicture;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.record.Ending;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.search.MoveReview;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells a record move by move. Unlike a log it has no events: no times, and no reason for a result.
 *
 * @param verdicts the moves of the game's analysis, or none
 */
record Recital(Screen screen, GameRecord game, List<MoveReview> verdicts) {

    /** Asks after each move but the last, by its number, whether to go on. Returns whether it came to the end. */
    boolean tell(IntPredicate goesOn) {
        Commentary commentary = new Commentary(new Lineup(player(game.x()), player(game.o())));
        Board end = game.board();
        screen.line(commentary.pairing().plus(". " + Commentary.rules(new Settings(end.rules(), end.first(), null))));
        Board board = Board.empty(end.rules(), end.first());
        for (int square : end.moves()) {
            board = board.claim(square);
            int number = board.moves().size();
            screen.line(
                    Narrator.numbered(number).plus(commentary.lastMove(board)).plus(Narrator.verdict(board, verdicts)));
            BoardPicture.draw(screen, board);
            screen.lines(Commentary.overshoot(board));
            if (number < end.moves().size() && !goesOn.test(number)) {
                return false;
            }
        }
        screen.line(result(commentary));
        return true;
    }

    private Text result(Commentary commentary) {
        Mark winner = game.ending().winner();
        if (game.ending() == Ending.UNKNOWN) {
            return Text.of("The record ends here, with no result: ")
                    .plus(commentary.who(game.board().turn()))
                    .plus(" is to move.");
        }
        Text result = winner == null
                ? Text.of(TextStyle.STRONG, "It's a tie.")
                : commentary.who(winner).plus(TextStyle.STRONG, " wins!");
        return game.endedEarly()
                ? Text.of("Play stops here, and the record gives the result. ").plus(result)
                : result;
    }

    private static @Nullable Participant player(@Nullable String name) {
        return name == null ? null : new Participant("", name, false);
    }
}
