package dev.noughts.kernel.search;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.search.Lookahead.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays the engine against itself, and notes what its search knew that its weights did not. */
final class SelfPlay {
    private static final Rules RULES = Rules.parse("15x15x5");
    private static final int LONGEST_GAME = 90;

    /** A search also meets the positions after second-rate moves, so the games must hold some. */
    private static final double STRAYING = 0.08;

    /** How much of a position's lesson comes from the rest of the game, and not from its own search. */
    private static final double HINDSIGHT = 0.7;

    private record Turn(int ply, ScoreLesson lesson, boolean strayed) {}

    private SelfPlay() {}

    static void play(
            Weights weights, long positions, RandomGenerator random, List<ScoreLesson> scores, List<MoveLesson> moves) {
        Position position = new Position(Openings.level(RULES, weights, 200, 1_200, random), weights);
        Study study = new Study(position);
        List<Turn> turns = new ArrayList<>();
        while (position.ply() < LONGEST_GAME && !study.winsByFours()) {
            Options options = study.options();
            if (options.left() == 0) {
                break;
            }
            if (position.waiter().has(Force.WIN)) {
                position.play(options.favourite());
                continue;
            }
            Estimate best = study.best(options.left() == 1 ? positions / 4 : positions);
            if (options.left() > 1 && !best.looksLost()) {
                moves.add(MoveLesson.of(position, options.first(MoveLesson.MOST_OPTIONS), best.cell()));
            }
            List<Integer> likely = options.first(10);
            int cell = random.nextDouble() < STRAYING ? likely.get(random.nextInt(likely.size())) : best.cell();
            turns.add(new Turn(position.ply(), ScoreLesson.of(position, best.score()), cell != best.cell()));
            position.play(cell);
        }
        addWithHindsight(turns, scores);
    }

    private static void addWithHindsight(List<Turn> turns, List<ScoreLesson> scores) {
        double later = 0;
        for (int index = turns.size() - 1; index >= 0; index--) {
            Turn turn = turns.get(index);
            double chance = turn.lesson().chance();
            if (index + 1 < turns.size() && !turn.strayed()) {
                boolean sameSide = (turns.get(index + 1).ply() - turn.ply()) % 2 == 0;
                chance += HINDSIGHT * ((sameSide ? later : 1 - later) - chance);
            }
            scores.add(turn.lesson().withChance(chance));
            later = chance;
        }
    }
}
