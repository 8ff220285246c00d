package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.computer.Classic;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.util.List;

/** Five in a row against expert. The person blocks fours and stays close to the play, so that expert has to think. */
final class ExpertTable extends ApiTable {
    private static final Size LARGE = new Size(15, 15, 5);

    ExpertTable(Players players, int number) throws IOException {
        super(players, LARGE, number);
    }

    @Override
    GameApi.Game newGame() throws IOException {
        return api.start("""
                {"opponent":{"type":"computer","level":"expert"},"size":{"rows":15,"columns":15,"inARow":5}}""", random);
    }

    @Override
    protected int choose(Board position) {
        if (position.moves().isEmpty()) {
            return LARGE.square(random.nextInt(5, 12), random.nextInt(5, 12));
        }
        int reply = position.moves().get(position.moves().size() - 1);
        List<Integer> nearest = position.freeSquares().stream()
                .filter(square -> distance(square, reply) == 1)
                .toList();
        int block = Classic.move(position);
        return nearest.isEmpty() || position.wouldWin(Mark.O, block)
                ? block
                : nearest.get(random.nextInt(nearest.size()));
    }

    private static int distance(int one, int other) {
        return Math.max(
                Math.abs(LARGE.rowOf(one) - LARGE.rowOf(other)), Math.abs(LARGE.columnOf(one) - LARGE.columnOf(other)));
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        Answer answer = api.moveAndAwaitReply(game(), square);
        List<Integer> moves = answer.numbers("moves");
        boolean replied = moves.size() > moved.moves().size();
        if (!replied && !moved.isOver()) {
            throw new WrongAnswer("a reply from expert", answer.body());
        }
        return GameApi.check(answer, replied ? moved.claim(moves.get(moves.size() - 1)) : moved);
    }
}
