package dev.noughts.load.games;

import static dev.noughts.load.wire.ColyseusSeat.arrayOf;
import static dev.noughts.load.wire.ColyseusSeat.message;
import static dev.noughts.load.wire.ColyseusSeat.number;
import static dev.noughts.load.wire.ColyseusSeat.string;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.ColyseusSeat;
import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** Two people on Colyseus, with a socket each. A move is done once both have seen it. */
public final class ColyseusTable extends Table {
    public enum Rooms {
        ONE_PER_GAME,
        KEPT
    }

    private final URI server;
    private final Rooms rooms;
    private final Http matchmaker;
    private final List<ColyseusSeat> seats = new ArrayList<>();

    public ColyseusTable(URI server, Rooms rooms, int number) throws IOException {
        super(Size.CLASSIC, number);
        this.server = server;
        this.rooms = rooms;
        matchmaker = new Http(server);
    }

    @Override
    protected void start() throws IOException {
        if (rooms == Rooms.ONE_PER_GAME || seats.isEmpty()) {
            leave();
            String room = sit("create/noughts").text("roomId");
            sit("joinById/" + room);
        }
    }

    private Answer sit(String request) throws IOException {
        Answer reservation = matchmaker.post("/matchmake/" + request, "", "{}").expect(200);
        seats.add(new ColyseusSeat(server, reservation));
        return reservation;
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        List<Integer> moves = moved.moves();
        seats.get((moves.size() - 1) % 2).send(message("move", number(square)));
        StringBuilder game = new StringBuilder(arrayOf(2) + string(GameApi.status(moved)) + arrayOf(moves.size()));
        moves.forEach(move -> game.append(number(move)));
        String expected = message("moved", game.toString());
        for (ColyseusSeat seat : seats) {
            seat.expect(expected);
        }
        return moved;
    }

    // Hanging up costs the server less than a farewell does.
    private void leave() throws IOException {
        for (ColyseusSeat seat : seats) {
            seat.close();
        }
        seats.clear();
    }

    @Override
    public void close() throws IOException {
        leave();
        matchmaker.close();
    }
}
