package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Weights.AS_MOVER;
import static dev.noughts.kernel.search.Weights.AS_WAITER;
import static dev.noughts.kernel.search.Weights.FEELINGS;
import static dev.noughts.kernel.search.Weights.START_ROW;

import java.util.stream.IntStream;

/** A position, as how often each term occurs in it for each side, and the mover's chance of winning from it. */
final class ScoreLesson implements Lesson {
    private static final int COUNT_BITS = 12;

    /** The index of a weight for the first feeling, and in the low bits how often it counts. */
    private final int[] entries;

    private final double chance;

    private ScoreLesson(int[] entries, double chance) {
        this.entries = entries;
        this.chance = chance;
    }

    static ScoreLesson of(Position position, int score) {
        int[] counts = new int[Model.SIZE];
        counts[Model.index(START_ROW, 0)] = 1;
        for (int cell = 0; cell < position.cells(); cell++) {
            for (int term : Model.terms(position.mover().cross(cell))) {
                counts[Model.index(term, AS_MOVER)]++;
            }
            for (int term : Model.terms(position.waiter().cross(cell))) {
                counts[Model.index(term, AS_WAITER)]++;
            }
        }
        int[] entries = IntStream.range(0, counts.length)
                .filter(index -> counts[index] > 0)
                .map(index -> index << COUNT_BITS | counts[index])
                .toArray();
        return new ScoreLesson(entries, chanceOf(score / Model.UNIT));
    }

    double chance() {
        return chance;
    }

    ScoreLesson withChance(double better) {
        return new ScoreLesson(entries, better);
    }

    /** Works out {@link Weights#score} unrounded. The slope is that of cross-entropy; it returns the squared error. */
    @Override
    public double teach(Model model) {
        double[] feelings = new double[FEELINGS];
        for (int entry : entries) {
            for (int feeling = 0; feeling < FEELINGS; feeling++) {
                feelings[feeling] += count(entry) * model.weight((entry >> COUNT_BITS) + feeling);
            }
        }
        double score = 0;
        double[] signs = new double[FEELINGS];
        for (int feeling = 0; feeling < FEELINGS; feeling++) {
            signs[feeling] = feelings[feeling] <= 0 ? 0 : feeling < FEELINGS / 2 ? 1 : -1;
            score += signs[feeling] * feelings[feeling];
        }
        double error = chanceOf(score) - chance;
        for (int entry : entries) {
            for (int feeling = 0; feeling < FEELINGS; feeling++) {
                model.addSlope((entry >> COUNT_BITS) + feeling, error * signs[feeling] * count(entry));
            }
        }
        return error * error;
    }

    private static int count(int entry) {
        return entry & ((1 << COUNT_BITS) - 1);
    }

    private static double chanceOf(double score) {
        return 1 / (1 + StrictMath.exp(-score));
    }
}
