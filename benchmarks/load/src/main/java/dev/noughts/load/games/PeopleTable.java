package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import java.io.IOException;

/** Two people making random moves. */
class PeopleTable extends ApiTable {
    PeopleTable(Players players, int number) throws IOException {
        super(players, Size.CLASSIC, number);
    }

    @Override
    GameApi.Game newGame() throws IOException {
        return api.startAndJoin(GameApi.LINK, random);
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        return GameApi.check(api.move(game(), moved.turn().other(), square), moved);
    }
}
