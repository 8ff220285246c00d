package dev.noughts.load.games;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.load.drive.Client;
import java.io.IOException;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays one game after another, keeping its own board to check the server's against. */
public abstract class Table implements Client {
    protected final SplittableRandom random;
    private final Size size;
    private @Nullable Board board;

    protected Table(Size size, int number) {
        this.size = size;
        this.random = new SplittableRandom(number);
    }

    /** Starts a game and fills its seats. */
    protected abstract void start() throws IOException;

    /** Sends the last move on this board; returns the board with any reply to it. */
    protected abstract Board send(Board moved, int square) throws IOException;

    protected int choose(Board position) {
        int square;
        do {
            square = 1 + random.nextInt(size.squares());
        } while (!position.isFree(square));
        return square;
    }

    final void playOneGame() throws IOException {
        prepare();
        while (!requireNonNull(board).isOver()) {
            step();
        }
    }

    @Override
    public final void prepare() throws IOException {
        if (board == null || board.isOver()) {
            start();
            board = Board.empty(new Rules(size), Mark.X);
        }
    }

    @Override
    public final int step() throws IOException {
        Board before = requireNonNull(board);
        int square = choose(before);
        board = send(before.claim(square), square);
        return board.moves().size() - before.moves().size();
    }
}
