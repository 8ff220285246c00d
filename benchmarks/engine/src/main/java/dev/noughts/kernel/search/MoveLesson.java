package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Weights.ATTACK;
import static dev.noughts.kernel.search.Weights.DEFENCE;
import static dev.noughts.kernel.search.Weights.LAST_MOVE_ROW;
import static dev.noughts.kernel.search.Weights.OWN_MOVE_ROW;

import java.util.Arrays;
import java.util.List;

/** A choice between moves, each as the weights that add up to its appeal, and the one that the search took. */
final class MoveLesson implements Lesson {
    static final int MOST_OPTIONS = 48;

    private static final char END = Character.MAX_VALUE;

    /** The indices of each move's weights, and then {@link #END}. */
    private final char[] indices;

    private final int options;
    private final int chosen;

    private MoveLesson(char[] indices, int options, int chosen) {
        this.indices = indices;
        this.options = options;
        this.chosen = chosen;
    }

    static MoveLesson of(Position position, List<Integer> cells, int chosen) {
        char[] indices = new char[cells.size() * 23];
        int size = 0;
        for (int cell : cells) {
            for (int term : Model.terms(position.mover().cross(cell))) {
                indices[size++] = (char) Model.index(term, ATTACK);
            }
            for (int term : Model.terms(position.waiter().cross(cell))) {
                indices[size++] = (char) Model.index(term, DEFENCE);
            }
            indices[size++] = (char) Model.index(LAST_MOVE_ROW, position.lines().nearness(cell, position.played(1)));
            indices[size++] = (char) Model.index(OWN_MOVE_ROW, position.lines().nearness(cell, position.played(2)));
            indices[size++] = END;
        }
        return new MoveLesson(Arrays.copyOf(indices, size), cells.size(), cells.indexOf(chosen));
    }

    /** Takes the appeals for the logarithms of chances. The loss is the surprise at the move chosen. */
    @Override
    public double teach(Model model) {
        double[] odds = new double[options];
        double total = 0;
        int option = 0;
        for (char index : indices) {
            if (index == END) {
                odds[option] = StrictMath.exp(odds[option]);
                total += odds[option++];
            } else {
                odds[option] += model.weight(index);
            }
        }
        option = 0;
        for (char index : indices) {
            if (index == END) {
                option++;
            } else {
                model.addSlope(index, odds[option] / total - (option == chosen ? 1 : 0));
            }
        }
        return -StrictMath.log(odds[chosen] / total);
    }
}
