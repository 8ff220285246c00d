package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.load.wire.Http;
import dev.noughts.load.wire.SocketIo;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.net.URI;
import java.util.List;

/** Two people on boardgame.io. They share a socket, so that each move gets one answer, as it does from Noughts. */
public final class BoardgameTable extends Table {
    private static final String GAME = "noughts";

    private final Http lobby;
    private final SocketIo socket;
    private String match = "";
    private List<String> credentials = List.of();

    public BoardgameTable(URI server, int number) throws IOException {
        super(Size.CLASSIC, number);
        lobby = new Http(server);
        socket = new SocketIo(server, GAME);
    }

    @Override
    protected void start() throws IOException {
        match = lobby.post("/games/" + GAME + "/create", "", "{\"numPlayers\":2}")
                .expect(200)
                .text("matchID");
        credentials = List.of(join(0), join(1));
        socket.emit("sync", "\"" + match + "\",\"0\",\"" + credentials.get(0) + "\",2");
        socket.await("sync");
    }

    private String join(int seat) throws IOException {
        String player = "{\"playerID\":\"" + seat + "\",\"playerName\":\"Player " + seat + "\"}";
        return lobby.post("/games/" + GAME + "/" + match + "/join", "", player)
                .expect(200)
                .text("playerCredentials");
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        int stateId = moved.moves().size() - 1;
        int seat = stateId % 2;
        socket.emit(
                "update",
                "{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"claim\",\"args\":[" + (square - 1)
                        + "],\"playerID\":\"" + seat + "\",\"credentials\":\"" + credentials.get(seat) + "\"}},"
                        + stateId
                        + ",\"" + match + "\",\"" + seat + "\"");
        String update = socket.await("update");
        String cells = cells(moved);
        if (!update.contains(cells) || update.contains("\"gameover\"") != moved.isOver()) {
            throw new WrongAnswer(cells + (moved.isOver() ? " and a result" : ""), update);
        }
        return moved;
    }

    private static String cells(Board board) {
        StringBuilder cells = new StringBuilder("\"G\":{\"cells\":[");
        for (int square = 1; square <= 9; square++) {
            Mark mark = board.at(square);
            cells.append(mark == null ? "null" : mark == Mark.X ? "\"0\"" : "\"1\"")
                    .append(square < 9 ? ',' : ']');
        }
        return cells.toString();
    }

    @Override
    public void close() throws IOException {
        socket.close();
        lobby.close();
    }
}
