package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.GameReview;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Value;
import dev.noughts.kernel.search.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = "Checks the analysis of recorded games against a plain search for wins by fours.")
final class Review implements Callable<Integer> {
    @Parameters(description = "One game to a line: {\"rows\", \"columns\", \"inARow\", \"moves\"}, X first.")
    private Path file = Path.of("games.jsonl");

    @Option(names = "--positions", description = "The budget for a position.")
    private long positions = 50_000;

    @Option(
            names = "--seconds",
            description = "The budget for a whole game, in processor time; 0 leaves whole games out.")
    private long seconds = 6;

    private final PrintWriter out;
    private int winsByFours;
    private int winsInOne;
    private int called;
    private int confirmed;
    private int undecided;

    Review(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws IOException {
        List<Board> games = RecordedGame.read(file);
        for (int number = 1; number <= games.size(); number++) {
            Board end = games.get(number - 1);
            Board board = Board.empty(end.rules(), end.first());
            for (int square : end.moves()) {
                check(number, board);
                board = board.claim(square);
            }
            if (seconds > 0) {
                time(number, end);
            }
        }
        out.printf(
                "%d positions hold a win by fours, %d of them in one move; the plain search gave up on %d more%n",
                winsByFours, winsInOne, undecided);
        out.printf(
                "at %,d positions each, analysis calls %d a win, and %d of its moves are confirmed%n",
                positions, called, confirmed);
        return 0;
    }

    private void check(int game, Board board) {
        FoursSolver.Answer answer = FoursSolver.solve(board);
        undecided += answer == FoursSolver.Answer.GAVE_UP ? 1 : 0;
        if (answer != FoursSolver.Answer.WIN) {
            return;
        }
        Budget budget = Budget.ofPositions(positions);
        Verdict verdict = Analysis.ofPosition(board, budget);
        winsByFours++;
        winsInOne += new Grid(board).winningSquares(board.turn()).isEmpty() ? 0 : 1;
        called += verdict.value() == Value.WIN ? 1 : 0;
        if (verdict.value() == Value.WIN
                && Referee.confirms(board, verdict.best().get(0), budget)) {
            confirmed++;
        } else {
            out.printf(
                    "game %d, after move %d: not confirmed: %s%n",
                    game, board.moves().size(), verdict);
        }
    }

    private void time(int game, Board end) {
        long start = Main.cpuNanos();
        GameReview review = Analysis.ofGame(end, Budget.of(Duration.ofSeconds(seconds), Main::cpuNanos));
        out.printf(
                "game %d, %s: %d moves in %.2f s, %d proved, blunders at %s%n",
                game,
                end.size(),
                end.moves().size(),
                (Main.cpuNanos() - start) / 1e9,
                review.moves().stream()
                        .filter(move -> move.value() != Value.UNKNOWN)
                        .count(),
                review.moves().stream()
                        .filter(MoveReview::blunder)
                        .map(MoveReview::number)
                        .toList());
    }
}
