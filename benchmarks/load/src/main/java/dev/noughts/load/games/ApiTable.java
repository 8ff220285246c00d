package dev.noughts.load.games;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Size;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A table at a server that speaks the API of Noughts. */
abstract class ApiTable extends Table {
    final GameApi api;
    private GameApi.@Nullable Game game;

    ApiTable(Players players, Size size, int number) throws IOException {
        super(size, number);
        api = new GameApi(players);
    }

    abstract GameApi.Game newGame() throws IOException;

    final GameApi.Game game() {
        return requireNonNull(game);
    }

    @Override
    protected final void start() throws IOException {
        game = newGame();
    }

    @Override
    public void close() throws IOException {
        api.close();
    }
}
