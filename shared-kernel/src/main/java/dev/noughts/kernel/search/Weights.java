package dev.noughts.kernel.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/**
 * The engine's fitted judgement, in thousandths of the logarithm of odds. It says two things.
 *
 * <p>A position's <em>score</em>: every free cell adds, by its {@link Cross} for each side, to six hopes and six
 * fears of the side to move. The score is the hopes less the fears, where any below zero counts as zero. So a strong
 * attack can make the other side's prospects count for nothing, which no single sum could say.
 *
 * <p>A move's <em>appeal</em>: what its cross makes, what it denies, and how near it is to the last two moves.
 *
 * <p>A cross weighs what its shapes and its pairs of shapes do together. Each of those <em>terms</em> is a row of the
 * table that {@code benchmarks/engine} fits. Three more rows hold the starting hopes and fears, and the nearness.
 */
final class Weights {
    /** The games were of five in a row. Shapes go by what a line lacks, so other lengths borrow the weights. */
    static final int FITTED_LENGTH = 5;

    /** Hopes, then as many fears. */
    static final int FEELINGS = 12;

    // The columns of a term.
    static final int AS_MOVER = 0;
    static final int AS_WAITER = FEELINGS;
    static final int ATTACK = 2 * FEELINGS;
    static final int DEFENCE = ATTACK + 1;
    static final int COLUMNS = DEFENCE + 1;

    static final int TERMS = Shape.values().length * (Shape.values().length + 1) / 2;
    static final int START_ROW = TERMS;
    static final int LAST_MOVE_ROW = TERMS + 1;
    static final int OWN_MOVE_ROW = TERMS + 2;

    /** Three feelings share a {@code long}, so that one addition serves them all. */
    private static final int LANES = 3;

    private static final int LANE_BITS = Long.SIZE / LANES;

    /** The {@code long}s that hold one side's sums, as mover and then as waiter. */
    static final int WORDS = 2 * FEELINGS / LANES;

    static final Weights FITTED = new Weights(read("weights.txt"));

    private final int[][] rows;
    private final long[] words = new long[Cross.ALL.size() * WORDS];
    private final int[] attack = new int[Cross.ALL.size()];
    private final int[] defence = new int[Cross.ALL.size()];

    Weights(int[][] rows) {
        this.rows = rows;
        for (int cross = 0; cross < Cross.ALL.size(); cross++) {
            for (int term : terms(Cross.ALL.get(cross))) {
                for (int column = 0; column < ATTACK; column++) {
                    words[cross * WORDS + column / LANES] += (long) rows[term][column] << (column % LANES * LANE_BITS);
                }
                attack[cross] += rows[term][ATTACK];
                defence[cross] += rows[term][DEFENCE];
            }
        }
    }

    static int[] terms(Cross cross) {
        int[] terms = new int[Lines.DIRECTIONS * (Lines.DIRECTIONS + 1) / 2];
        int count = 0;
        for (int one = 0; one < Lines.DIRECTIONS && cross.shapes().get(one) != Shape.NONE; one++) {
            terms[count++] = term(cross.shapes().get(one), Shape.NONE);
            for (int stronger = 0; stronger < one; stronger++) {
                terms[count++] =
                        term(cross.shapes().get(stronger), cross.shapes().get(one));
            }
        }
        return Arrays.copyOf(terms, count);
    }

    /** The row of a pair, or of one shape if the weaker is none. */
    static int term(Shape stronger, Shape weaker) {
        return stronger.rank() * (stronger.rank() + 1) / 2 + weaker.rank();
    }

    long word(int cross, int index) {
        return words[cross * WORDS + index];
    }

    int attack(int cross) {
        return attack[cross];
    }

    int defence(int cross) {
        return defence[cross];
    }

    /** By {@link Lines#nearness}. */
    int nearLastMove(int nearness) {
        return rows[LAST_MOVE_ROW][nearness];
    }

    int nearOwnMove(int nearness) {
        return rows[OWN_MOVE_ROW][nearness];
    }

    int score(long[] mover, long[] waiter) {
        int score = 0;
        for (int index = 0; index < WORDS / 2; index++) {
            long word = mover[index] + waiter[WORDS / 2 + index];
            for (int feeling = index * LANES; feeling < (index + 1) * LANES; feeling++) {
                long lane = word << (Long.SIZE - LANE_BITS) >> (Long.SIZE - LANE_BITS);
                word = (word - lane) >> LANE_BITS;
                int strength = Math.max(0, (int) lane + rows[START_ROW][feeling]);
                score += feeling < FEELINGS / 2 ? strength : -strength;
            }
        }
        return score;
    }

    /** Each row is a name, which is for people, and then numbers. */
    private static int[][] read(String resource) {
        try (InputStream file = requireNonNull(Weights.class.getResourceAsStream(resource), resource)) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> Arrays.stream(line.split(" "))
                            .filter(word -> !word.isEmpty())
                            .skip(1)
                            .mapToInt(Integer::parseInt)
                            .toArray())
                    .toArray(int[][]::new);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
