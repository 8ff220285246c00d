package dev.noughts.testproxy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;

/** Relays connections from a loopback port that never changes to one that may, and can break them. */
public final class Proxy implements AutoCloseable {
    public static final int NOWHERE = 0;

    private final ServerSocket listener = new ServerSocket(0, 1000, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final AtomicInteger toLose = new AtomicInteger();
    private volatile BiPredicate<String, String> doomed = (request, reply) -> false;
    private volatile CompletableFuture<Boolean> flowing = CompletableFuture.completedFuture(true);
    private volatile boolean refusingSockets;
    private volatile int target;

    public Proxy(int target) throws IOException {
        this.target = target;
        threads.execute(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Where new connections go. While that is {@link #NOWHERE}, they are closed at once. */
    public void pointAt(int port) {
        target = port;
    }

    /** Closes every open connection. */
    public void cut() {
        links.forEach(Link::close);
    }

    /** The open connections swallow all that is sent, for good, and never close. New ones work. */
    public void silence() {
        links.forEach(link -> link.silent = true);
    }

    /** Answers a request for the socket with a 400, as a proxy that knows no WebSocket does. */
    public void refuseSockets(boolean refuse) {
        refusingSockets = refuse;
    }

    /** Passes nothing on, not even that a connection was refused or closed, until {@link #resume()}. */
    public void stall() {
        flowing = new CompletableFuture<>();
    }

    public void resume() {
        flowing.complete(true);
    }

    /** Closes the connection in place of delivering each of the next replies that match, with their requests. */
    public void loseReplies(int count, BiPredicate<String, String> matching) {
        doomed = matching;
        toLose.set(count);
    }

    public boolean hasRepliesToLose() {
        return toLose.get() > 0;
    }

    /** The ports that the target sees this proxy's connections come from. */
    public List<Integer> sourcePorts() {
        return links.stream().map(link -> link.server.getLocalPort()).toList();
    }

    private void accept() {
        try {
            while (true) {
                Link link = new Link(listener.accept());
                threads.execute(link::open);
            }
        } catch (IOException e) {
            if (!listener.isClosed()) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        resume();
        cut();
        threads.shutdown();
    }

    private final class Link {
        private static final int REMEMBERED = 18;
        private static final String REFUSAL = "HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n";

        private final Socket client;
        private final Socket server = new Socket();
        private volatile String request = "";
        private volatile boolean silent;

        Link(Socket client) {
            this.client = client;
        }

        void open() {
            links.add(this);
            flowing.join();
            int port = target;
            try {
                if (port == NOWHERE) {
                    close();
                    return;
                }
                server.connect(new InetSocketAddress(listener.getInetAddress(), port));
                threads.execute(() -> relay(server, client));
                relay(client, server);
            } catch (IOException refused) {
                close();
            }
        }

        private void relay(Socket from, Socket to) {
            byte[] bytes = new byte[16 * 1024];
            try {
                to.setTcpNoDelay(true);
                for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                    flowing.join();
                    if (silent) {
                        continue;
                    }
                    if (from.equals(client)) {
                        rememberRequest(bytes, count);
                        if (refusingSockets && request.startsWith("GET /api/v1/socket")) {
                            client.getOutputStream().write(REFUSAL.getBytes(StandardCharsets.ISO_8859_1));
                            return;
                        }
                    } else if (losesReply(bytes, count)) {
                        return;
                    }
                    to.getOutputStream().write(bytes, 0, count);
                }
            } catch (IOException e) {
                // One side has gone, which is passed on below.
            } finally {
                flowing.join();
                if (!silent) {
                    close();
                }
            }
        }

        private void rememberRequest(byte[] bytes, int count) {
            if (request.isEmpty()) {
                request = new String(bytes, 0, Math.min(count, REMEMBERED), StandardCharsets.ISO_8859_1);
            }
        }

        private boolean losesReply(byte[] bytes, int count) {
            String asked = request;
            request = "";
            return hasRepliesToLose()
                    && doomed.test(asked, new String(bytes, 0, count, StandardCharsets.ISO_8859_1))
                    && toLose.getAndDecrement() > 0;
        }

        void close() {
            links.remove(this);
            for (Socket socket : List.of(client, server)) {
                try {
                    socket.close();
                } catch (IOException e) {
                    // It is closed either way.
                }
            }
        }
    }
}
