package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.ApiSocket;
import java.io.IOException;
import java.util.UUID;

/** Two people with a socket each. A move is done once the mover has its answer and the opponent its push. */
final class SocketTable extends Table {
    private final ApiSocket x;
    private final ApiSocket o;
    private final String keyPrefix = ",\"key\":\"" + UUID.randomUUID() + "-";
    private long keys;
    private String game = "";

    SocketTable(Players players, int number) throws IOException {
        super(Size.CLASSIC, number);
        // A socket follows all of its player's games, so tables do not share players.
        x = signIn(players, 2 * number);
        o = signIn(players, 2 * number + 1);
    }

    private static ApiSocket signIn(Players players, int player) throws IOException {
        ApiSocket socket = new ApiSocket(players.server());
        String token = players.tokens().get(player % players.tokens().size());
        socket.ask("hello", ",\"token\":\"" + token + "\"").expect(200);
        socket.ask("follow", "").expect(200);
        return socket;
    }

    @Override
    protected void start() throws IOException {
        game = x.ask("start", ",\"body\":" + GameApi.LINK + key()).expect(201).text("id");
        command(o, "join", "{}").expect("\"status\":\"playing\"");
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        boolean byX = moved.moves().size() % 2 == 1;
        GameApi.check(command(byX ? x : o, "move", GameApi.square(square)), moved);
        // Earlier states may come first: the opponent's own move, the join, or another game.
        Answer push;
        do {
            push = (byX ? o : x).awaitPush();
        } while (!push.text("id").equals(game)
                || push.numbers("moves").size() < moved.moves().size());
        return GameApi.check(push, moved);
    }

    private Answer command(ApiSocket socket, String type, String body) throws IOException {
        return socket.ask(type, ",\"game\":\"" + game + "\",\"body\":" + body + key())
                .expect(200);
    }

    private String key() {
        return keyPrefix + keys++ + "\"";
    }

    @Override
    public void close() throws IOException {
        x.close();
        o.close();
    }
}
