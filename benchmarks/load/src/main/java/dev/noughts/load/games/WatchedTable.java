package dev.noughts.load.games;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Two people, and a spectator on another node. */
final class WatchedTable extends PeopleTable {
    private final URI otherNode;
    private @Nullable Http spectator;

    WatchedTable(Players players, URI otherNode, int number) throws IOException {
        super(players, number);
        this.otherNode = otherNode;
    }

    @Override
    GameApi.Game newGame() throws IOException {
        GameApi.Game game = super.newGame();
        stopWatching();
        spectator = new Http(otherNode);
        spectator.subscribe(game.path() + "/stream");
        spectator.awaitInStream("\"PlayerJoined\"");
        return game;
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        Board answered = super.send(moved, square);
        requireNonNull(spectator)
                .awaitInStream("\"moves\":" + moved.moves().toString().replace(" ", ""));
        return answered;
    }

    private void stopWatching() throws IOException {
        if (spectator != null) {
            spectator.close();
        }
    }

    @Override
    public void close() throws IOException {
        stopWatching();
        super.close();
    }
}
