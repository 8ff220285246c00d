package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.computer.Classic;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.Expert;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = "Plays expert against each opponent on 15x15 with five in a row, colours alternating.")
final class Play implements Callable<Integer> {
    private static final Size SIZE = new Size(15, 15, 5);

    @Option(names = "--games", description = "Games against each opponent.")
    private int games = 100;

    @Option(names = "--positions", description = "Expert's budget for a move.")
    private long positions = 50_000;

    @Option(names = "--seed", description = "The same seed plays the same games.")
    private long seed = 1;

    @Option(names = "--record", description = "Writes the games to this file, as review reads them.")
    private @Nullable Path record;

    private final PrintWriter out;
    private final List<Board> played = new ArrayList<>();
    private long positionsSearched;
    private long nanosSearching;

    Play(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws IOException {
        Random random = new Random(seed);
        out.printf("%s, seed %d, %,d positions a move%n", SIZE, seed, positions);
        match("classic", Classic::move, random);
        match("patterns", board -> PatternPlayer.move(board, random), random);
        out.printf(
                "%,.0f positions per second of processor time%n",
                positionsSearched * 1e9 / Math.max(1, nanosSearching));
        if (record != null) {
            RecordedGame.write(record, played);
        }
        return 0;
    }

    private void match(String name, ToIntFunction<Board> opponent, Random random) {
        int wins = 0;
        int draws = 0;
        Set<List<Integer>> different = new HashSet<>();
        for (int game = 0; game < games; game++) {
            Mark expert = game % 2 == 0 ? Mark.X : Mark.O;
            Board board = Board.empty(new Rules(SIZE), Mark.X);
            while (!board.isOver()) {
                board = board.claim(board.turn() == expert ? expertMove(board, random) : opponent.applyAsInt(board));
            }
            wins += board.winner() == expert ? 1 : 0;
            draws += board.winner() == null ? 1 : 0;
            different.add(shapeOf(board));
            played.add(board);
        }
        out.printf(
                "against %s: %d won, %d drawn, %d lost (%d different games)%n",
                name, wins, draws, games - wins - draws, different.size());
    }

    /** The squared distance from each move to the next, which stays the same if a game is turned, mirrored or shifted. */
    private static List<Integer> shapeOf(Board game) {
        List<Integer> distances = new ArrayList<>();
        for (int index = 1; index < game.moves().size(); index++) {
            int from = game.moves().get(index - 1);
            int to = game.moves().get(index);
            int down = SIZE.rowOf(to) - SIZE.rowOf(from);
            int across = SIZE.columnOf(to) - SIZE.columnOf(from);
            distances.add(down * down + across * across);
        }
        return distances;
    }

    private int expertMove(Board board, Random random) {
        long start = Main.cpuNanos();
        Expert.Choice choice = Expert.choose(board, random, Budget.ofPositions(positions));
        nanosSearching += Main.cpuNanos() - start;
        positionsSearched += choice.positions();
        return choice.square();
    }
}
