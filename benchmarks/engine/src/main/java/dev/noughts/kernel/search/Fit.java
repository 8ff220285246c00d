package dev.noughts.kernel.search;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shares the engine's package, as its tests do, so that fitting adds nothing to what the kernel makes public. */
@Command(name = "fit", description = "Fits the engine's weights from nothing, by rounds of games against itself.")
public final class Fit implements Callable<Integer> {
    /** Scores are fitted to the games of this many rounds, and appeals to those of the last alone. */
    private static final int ROUNDS_REMEMBERED = 4;

    @Parameters(description = "Where to write the weights, after each round.")
    private Path file = Path.of("weights.txt");

    @Option(names = "--rounds", description = "Each plays more games, with a longer search, than the one before.")
    private int rounds = 10;

    @Option(names = "--games", description = "Games in the last round.")
    private int games = 3_000;

    @Option(names = "--positions", description = "The budget for a move in the last round.")
    private long positions = 1_600;

    @Option(names = "--seed", description = "The same seed gives the same weights.")
    private long seed = 1;

    private final PrintWriter out;

    public Fit(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() throws IOException {
        if (rounds < 1 || games < rounds) {
            throw new IllegalArgumentException("There must be a round, and no fewer games than rounds.");
        }
        Random random = new Random(seed);
        Model model = new Model(random);
        List<List<ScoreLesson>> scoresByRound = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            Weights weights = new Weights(model.rows());
            List<ScoreLesson> fresh = new ArrayList<>();
            List<MoveLesson> moves = new ArrayList<>();
            for (int game = 0; game < games * round / rounds; game++) {
                SelfPlay.play(weights, positions * round / rounds, random, fresh, moves);
            }
            scoresByRound.add(fresh);
            if (scoresByRound.size() > Math.min(ROUNDS_REMEMBERED, (round + 1) / 2)) {
                scoresByRound.remove(0);
            }
            List<ScoreLesson> scores =
                    scoresByRound.stream().flatMap(List::stream).toList();
            out.printf(
                    "round %d: scores of %,d positions, loss %.4f; %,d choices, loss %.3f%n",
                    round,
                    scores.size(),
                    model.fit(scores, 10 + scores.size() / 20, 0.0015, random),
                    moves.size(),
                    model.fit(moves, 10 + moves.size() / 40, 0.015, random));
            Files.writeString(file, text(model.rows()));
        }
        return 0;
    }

    private String text(int[][] rows) {
        List<String> names = new ArrayList<>();
        for (Shape stronger : Shape.values()) {
            for (Shape weaker : EnumSet.range(Shape.NONE, stronger)) {
                names.add(stronger + (weaker == Shape.NONE ? "" : "+" + weaker));
            }
        }
        names.addAll(List.of("START", "NEAR_LAST_MOVE", "NEAR_OWN_MOVE"));
        StringBuilder text = new StringBuilder()
                .append("# Written by: engine.jar fit --rounds " + rounds + " --games " + games)
                .append(" --positions " + positions + " --seed " + seed + "\n")
                .append(
                        "# A term's columns: hopes and fears as the mover's, the same as the waiter's, attack, defence.\n");
        for (int row = 0; row < rows.length; row++) {
            text.append(String.format("%-28s", names.get(row).toLowerCase(Locale.ROOT)))
                    .append(IntStream.of(rows[row])
                            .mapToObj(weight -> String.format(Locale.ROOT, " %5d", weight))
                            .collect(joining("", "", "\n")));
        }
        return text.toString();
    }
}
