package dev.noughts.load.store;

import dev.noughts.load.drive.Client;
import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.URI;
import java.util.SplittableRandom;

/** Clients that ask about another player or game each time, so that no cache flatters a read. */
final class Readers {
    private final URI server;
    private final int size;
    private final SplittableRandom seeds = new SplittableRandom(1);

    interface Read {
        void ask(Http http, int number) throws IOException;
    }

    Readers(URI server, int size) {
        this.server = server;
        this.size = size;
    }

    Client.Factory asking(Read read) {
        return number -> new Client() {
            private final Http http = new Http(server);
            private final SplittableRandom random = newRandom();

            @Override
            public int step() throws IOException {
                read.ask(http, random.nextInt(size));
                return 1;
            }

            @Override
            public void close() throws IOException {
                http.close();
            }
        };
    }

    private synchronized SplittableRandom newRandom() {
        return seeds.split();
    }
}
