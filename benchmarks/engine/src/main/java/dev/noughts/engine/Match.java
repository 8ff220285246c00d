package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.computer.Computer;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.Openings;
import dev.noughts.kernel.text.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "match", description = "Plays two players from level openings, each opening with both colours.")
final class Match implements Callable<Integer> {
    @Parameters(
            arity = "2",
            paramLabel = "PLAYER",
            description = "A level, the path of another build's shared-kernel jar, or that of a Gomocup engine.")
    private List<String> names = List.of();

    @Option(names = "--games", description = "How many in all.")
    private int games = 200;

    @Option(names = "--rules", description = "The size, and -exact after it for that rule.")
    private String written = "15x15x5";

    @Option(names = "--millis", description = "Processor time for a move.")
    private long millis = 50;

    @Option(names = "--engine-millis", description = "The time told to a Gomocup engine, which may use more or less.")
    private @Nullable Long engineMillis;

    @Option(names = "--positions", description = "A level's budget instead of time, so that a seed repeats its games.")
    private @Nullable Long positions;

    @Option(names = "--empty", description = "Start from the empty board instead.")
    private boolean empty;

    @Option(names = "--seed", description = "Chooses the openings, and between equal moves.")
    private long seed = 1;

    private final PrintWriter out;
    private final long[] nanos = new long[2];
    private final long[] moves = new long[2];

    Match(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws IOException {
        Rules rules = Rules.parse(written);
        try (Contestant one = contestant(names.get(0), rules);
                Contestant other = contestant(names.get(1), rules)) {
            List<Contestant> both = List.of(one, other);
            playAll(rules, both);
            for (int side = 0; side < 2; side++) {
                double used =
                        nanos[side] + (double) both.get(side).timeElsewhere().toNanos();
                out.printf("%s used %.1f ms a move%n", names.get(side), used / 1e6 / Math.max(1, moves[side]));
            }
        }
        return 0;
    }

    private void playAll(Rules rules, List<Contestant> both) {
        Random openings = new Random(seed);
        Random random = new Random(seed);
        Board opening = Board.empty(rules, Mark.X);
        int wins = 0;
        int draws = 0;
        for (int game = 0; game < games; game++) {
            Mark mark = game % 2 == 0 ? Mark.X : Mark.O;
            if (mark == Mark.X && !empty) {
                opening = Openings.level(rules, openings);
            }
            Board end = play(opening, mark, both, random);
            wins += end.winner() == mark ? 1 : 0;
            draws += end.winner() == null ? 1 : 0;
        }
        out.printf(
                "%s against %s: %d won, %d drawn, %d lost, %.1f%%%n",
                names.get(0), names.get(1), wins, draws, games - wins - draws, (100.0 * wins + 50.0 * draws) / games);
    }

    private Board play(Board opening, Mark markOfFirst, List<Contestant> both, Random random) {
        Board board = opening;
        while (!board.isOver()) {
            int side = board.turn() == markOfFirst ? 0 : 1;
            long start = Main.cpuNanos();
            int square = both.get(side).move(board, random);
            nanos[side] += Main.cpuNanos() - start;
            moves[side]++;
            board = board.claim(square);
        }
        return board;
    }

    private Contestant contestant(String name, Rules rules) throws IOException {
        Duration time = Duration.ofMillis(millis);
        Budget budget = positions == null ? Budget.of(time, Main::cpuNanos) : Budget.ofPositions(positions);
        for (Level level : Level.values()) {
            if (Words.of(level).equals(name)) {
                return (board, random) -> Computer.move(level, board, random, budget);
            }
        }
        return name.endsWith(".jar")
                ? new OtherBuild(Path.of(name), time)
                : new OtherEngine(Path.of(name), rules, engineMillis == null ? time : Duration.ofMillis(engineMillis));
    }
}
