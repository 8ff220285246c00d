package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.computer.Classic;
import java.io.IOException;

/** A person making random moves against classic, whose every reply is known in advance. */
final class ClassicTable extends ApiTable {
    ClassicTable(Players players, int number) throws IOException {
        super(players, Size.CLASSIC, number);
    }

    @Override
    GameApi.Game newGame() throws IOException {
        return api.start("{\"opponent\":{\"type\":\"computer\",\"level\":\"classic\"}}", random);
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        return GameApi.check(
                api.moveAndAwaitReply(game(), square), moved.isOver() ? moved : moved.claim(Classic.move(moved)));
    }
}
