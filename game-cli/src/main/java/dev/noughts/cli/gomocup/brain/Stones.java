package dev.noughts.cli.gomocup.brain;

import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;

import dev.noughts.cli.gomocup.Coordinates;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position as a manager gives it: whose stone is where, in no sure order. */
record Stones(Size size, Map<Integer, Mark> marks) {
    static final Mark OWN = Mark.X;
    static final Mark OPPONENTS = Mark.O;

    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    static Stones none(Size size) {
        return new Stones(size, Map.of());
    }

    Stones with(String place, Mark mark) {
        int square = squareAt(place);
        if (marks.containsKey(square)) {
            throw new CliError(place + " is taken.");
        }
        Map<Integer, Mark> more = new LinkedHashMap<>(marks);
        more.put(square, mark);
        return new Stones(size, more);
    }

    Stones without(String place) {
        Map<Integer, Mark> fewer = new LinkedHashMap<>(marks);
        if (fewer.remove(squareAt(place)) == null) {
            throw new CliError("There is no stone on " + place + ".");
        }
        return new Stones(size, fewer);
    }

    /** A game that leads to these stones, with the brain to move. */
    Board toBoard(Rule rule) {
        Rules rules = new Rules(size, rule);
        List<Integer> own = inPlayableOrder(OWN, rules);
        List<Integer> opponents = inPlayableOrder(OPPONENTS, rules);
        if (marks.size() == size.squares()) {
            throw new CliError("The game is over: the board is full.");
        }
        // The search knows only alternate moves, so a side that lacks stones gets some where they matter least.
        while (opponents.size() < own.size() || opponents.size() > own.size() + 1) {
            (opponents.size() < own.size() ? opponents : own).add(remotestFrom(own, opponents));
        }
        int behind = opponents.size() - own.size();
        List<Integer> moves = IntStream.range(0, own.size() + opponents.size())
                .mapToObj(move -> (move % 2 == behind ? own : opponents).get(move / 2))
                .toList();
        return Board.after(rules, behind == 0 ? OWN : OPPONENTS, moves);
    }

    /**
     * Under the exact rule a six must not be laid as a five first. So stones are taken off, never leaving a five, until
     * no six is left, and those go last.
     */
    private List<Integer> inPlayableOrder(Mark mark, Rules rules) {
        List<Integer> stones = new ArrayList<>(marks.keySet());
        stones.removeIf(square -> marks.get(square) != mark);
        if (hasRun(stones, rules::wins)) {
            throw new CliError("The game is over: there are five in a row.");
        }
        List<Integer> last = new ArrayList<>();
        while (hasRun(stones, run -> run > size.inARow())) {
            Integer spare = stones.stream()
                    .filter(stone ->
                            !hasRun(stones.stream().filter(not(stone::equals)).toList(), rules::wins))
                    .findFirst()
                    .orElseThrow(() -> new CliError("No game leads to these stones."));
            stones.remove(spare);
            last.add(0, spare);
        }
        stones.addAll(last);
        return stones;
    }

    private boolean hasRun(List<Integer> stones, IntPredicate length) {
        // With a free border, at which every run stops.
        boolean[][] taken = new boolean[size.rows() + 2][size.columns() + 2];
        stones.forEach(stone -> taken[size.rowOf(stone)][size.columnOf(stone)] = true);
        for (int stone : stones) {
            int row = size.rowOf(stone);
            int column = size.columnOf(stone);
            for (int[] step : DIRECTIONS) {
                int run = 1;
                while (taken[row + run * step[0]][column + run * step[1]]) {
                    run++;
                }
                if (!taken[row - step[0]][column - step[1]] && length.test(run)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int remotestFrom(List<Integer> own, List<Integer> opponents) {
        int[] room = new int[size.squares() + 1];
        Arrays.setAll(
                room,
                square -> Stream.concat(own.stream(), opponents.stream())
                        .mapToInt(stone -> Math.max(
                                Math.abs(size.rowOf(stone) - size.rowOf(square)),
                                Math.abs(size.columnOf(stone) - size.columnOf(square))))
                        .min()
                        .orElseThrow());
        return IntStream.rangeClosed(1, size.squares())
                .filter(square -> room[square] > 1)
                .boxed()
                .max(comparingInt(square -> room[square]))
                .orElseThrow(() -> new CliError("One side has too many stones for it to be the brain's move."));
    }

    private int squareAt(String place) {
        Coordinates at = Coordinates.parse(place)
                .orElseThrow(() -> new CliError("Expected a square such as 7,7, not \"" + place + "\"."));
        if (!at.isOn(size)) {
            throw new CliError(at + " is off the board, which ends at " + Coordinates.of(size, size.squares()) + ".");
        }
        return at.square(size);
    }
}
