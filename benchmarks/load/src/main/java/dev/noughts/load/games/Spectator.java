package dev.noughts.load.games;

import dev.noughts.load.wire.ApiSocket;
import dev.noughts.load.wire.Http;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;

/** Someone on a connection of their own, who watches one game. */
public interface Spectator extends Closeable {
    void watch(GameApi.Game game) throws IOException;

    /** Reads until this text has come. */
    void await(String text) throws IOException;

    /** Must be called every few seconds while nothing is awaited. */
    default void keepAlive() throws IOException {}

    static Spectator onStream(URI server) throws IOException {
        Http http = new Http(server);
        return new Spectator() {
            @Override
            public void watch(GameApi.Game game) throws IOException {
                http.subscribe(game.path() + "/stream");
            }

            @Override
            public void await(String text) throws IOException {
                http.awaitInStream(text);
            }

            @Override
            public void close() throws IOException {
                http.close();
            }
        };
    }

    static Spectator onSocket(URI server) throws IOException {
        ApiSocket socket = new ApiSocket(server);
        return new Spectator() {
            @Override
            public void watch(GameApi.Game game) throws IOException {
                socket.ask("watch", ",\"game\":\"" + game.id() + "\"").expect(200);
            }

            @Override
            public void await(String text) throws IOException {
                String frame;
                do {
                    frame = socket.awaitPush().body();
                } while (!frame.contains(text));
            }

            @Override
            public void keepAlive() throws IOException {
                socket.keepAlive();
            }

            @Override
            public void close() throws IOException {
                socket.close();
            }
        };
    }
}
