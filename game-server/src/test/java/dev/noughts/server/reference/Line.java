package dev.noughts.server.reference;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** A connection to the service that a test can cut, for a client that sends one request per socket. */
final class Line implements AutoCloseable {
    private final URI service;
    private final ServerSocket entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Socket> clients = new ConcurrentLinkedQueue<>();
    private final Queue<String> heads = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean losesAnswer = new AtomicBoolean();
    private volatile boolean cut;

    private interface Transfer {
        void run() throws IOException;
    }

    Line(String service) throws IOException {
        this.service = URI.create(service);
        inBackground(() -> {
            while (!entrance.isClosed()) {
                Socket client = entrance.accept();
                clients.add(client);
                inBackground(() -> carry(client));
            }
        });
    }

    String address() {
        return "http://127.0.0.1:" + entrance.getLocalPort();
    }

    /** The request line and headers of each move that reached the service. */
    List<String> moves() {
        return heads.stream().filter(Line::isMove).toList();
    }

    /** The next move reaches the service, but its answer does not come back. */
    void loseTheAnswerToTheNextMove() {
        losesAnswer.set(true);
    }

    void cut() throws IOException {
        cut = true;
        for (Socket client : clients) {
            client.close();
        }
    }

    void mend() {
        cut = false;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        cut();
        threads.shutdown();
    }

    private void carry(Socket client) throws IOException {
        try (client;
                Socket server = new Socket(service.getHost(), service.getPort())) {
            if (cut) {
                return;
            }
            String head = readHead(client.getInputStream());
            heads.add(head);
            server.getOutputStream().write(head.getBytes(ISO_8859_1));
            inBackground(() -> client.getInputStream().transferTo(server.getOutputStream()));
            if (isMove(head) && losesAnswer.getAndSet(false)) {
                readHead(server.getInputStream());
            } else {
                server.getInputStream().transferTo(client.getOutputStream());
            }
        }
    }

    private static boolean isMove(String head) {
        return head.contains("/moves HTTP/");
    }

    private static String readHead(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("Closed within the headers");
            }
            head.append((char) next);
        }
        return head.toString();
    }

    private void inBackground(Transfer transfer) {
        threads.execute(() -> {
            try {
                transfer.run();
            } catch (IOException e) {
                // A closed socket is how every transfer ends.
            }
        });
    }
}
