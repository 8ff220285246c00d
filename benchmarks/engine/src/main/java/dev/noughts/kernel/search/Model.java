package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Weights.AS_MOVER;
import static dev.noughts.kernel.search.Weights.AS_WAITER;
import static dev.noughts.kernel.search.Weights.ATTACK;
import static dev.noughts.kernel.search.Weights.COLUMNS;
import static dev.noughts.kernel.search.Weights.DEFENCE;
import static dev.noughts.kernel.search.Weights.FEELINGS;
import static dev.noughts.kernel.search.Weights.OWN_MOVE_ROW;
import static dev.noughts.kernel.search.Weights.START_ROW;
import static dev.noughts.kernel.search.Weights.TERMS;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The {@link Weights} while they are being fitted: unrounded, and moved by gradient descent with Adam's steps. */
final class Model {
    static final double UNIT = 1000;

    private static final int ROWS = OWN_MOVE_ROW + 1;
    private static final int WIDTH = Math.max(COLUMNS, Lines.NEARNESSES);
    static final int SIZE = ROWS * WIDTH;

    private static final int BATCH = 256;
    private static final int[][] TERMS_BY_CROSS =
            Cross.ALL.stream().map(Weights::terms).toArray(int[][]::new);

    private final double[] weights = new double[SIZE];
    private final double[] slopes = new double[SIZE];

    /** Knows only that stronger shapes are better. Chance makes the feelings differ, or they would learn alike. */
    Model(Random random) {
        for (Shape shape : Shape.values()) {
            int row = Weights.term(shape, Shape.NONE);
            double strength = shape.rank() * shape.rank() / 100.0;
            weights[index(row, ATTACK)] = 4 * strength;
            weights[index(row, DEFENCE)] = 3 * strength;
            for (int feeling = 0; feeling < FEELINGS; feeling++) {
                double worth = strength * strength / FEELINGS * (feeling < FEELINGS / 2 ? 1 : -1);
                weights[index(row, AS_MOVER + feeling)] = worth * random.nextDouble();
                weights[index(row, AS_WAITER + feeling)] = -worth * random.nextDouble();
                weights[index(START_ROW, feeling)] = 0.5;
            }
        }
    }

    static int index(int row, int column) {
        return row * WIDTH + column;
    }

    static int[] terms(int cross) {
        return TERMS_BY_CROSS[cross];
    }

    double weight(int index) {
        return weights[index];
    }

    void addSlope(int index, double slope) {
        slopes[index] += slope;
    }

    /** Takes ever smaller steps on batches of lessons drawn at random, and returns the mean loss of the last tenth. */
    double fit(List<? extends Lesson> lessons, int steps, double firstStep, Random random) {
        double[] means = new double[SIZE];
        double[] squares = new double[SIZE];
        double loss = 0;
        int counted = steps / 10;
        for (int step = 0; step < steps; step++) {
            for (int drawn = 0; drawn < BATCH; drawn++) {
                double one = lessons.get(random.nextInt(lessons.size())).teach(this);
                loss += step >= steps - counted ? one : 0;
            }
            double length = firstStep * (steps - step) / steps;
            for (int index = 0; index < SIZE; index++) {
                means[index] += 0.1 * (slopes[index] - means[index]);
                squares[index] += Math.max(0.002, 1.0 / (step + 1)) * (slopes[index] * slopes[index] - squares[index]);
                // The constant keeps a rare term from leaping on the word of a few lessons.
                weights[index] -= length * means[index] / (Math.sqrt(squares[index]) + 0.3);
            }
            Arrays.fill(slopes, 0);
        }
        return loss / counted / BATCH;
    }

    int[][] rows() {
        int[][] rows = new int[ROWS][];
        for (int row = 0; row < ROWS; row++) {
            int first = index(row, 0);
            rows[row] = new int[row < TERMS ? COLUMNS : row == START_ROW ? FEELINGS : Lines.NEARNESSES];
            Arrays.setAll(rows[row], column -> (int) Math.round(UNIT * weights[first + column]));
        }
        return rows;
    }
}
