package dev.noughts.load.games;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.URI;
import java.util.UUID;

/** Sends games to the bare endpoint, which needs no start and no join: every request counts as a move. */
public final class BareTable extends Table {
    private final Http http;
    private String stream = "";

    public BareTable(URI server, int number) throws IOException {
        super(Size.CLASSIC, number);
        http = new Http(server);
    }

    @Override
    protected void start() {
        stream = "/events/" + UUID.randomUUID() + "/";
    }

    @Override
    protected Board send(Board moved, int square) throws IOException {
        int version = moved.moves().size();
        http.post(stream + version, "", "{\"mark\":\"" + moved.turn().other() + "\",\"square\":" + square + "}")
                .expect(200)
                .expect("{\"version\":" + version + "}");
        return moved;
    }

    @Override
    public void close() throws IOException {
        http.close();
    }
}
