package dev.noughts.cli.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.noughts.cli.terminal.CliError;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;

/** Sets up {@code HttpClient}, and limits a server's silence, which its own timeout does not do within a body. */
public final class Transport {
    private final ServerAddress server;
    private volatile HttpClient client;

    Transport(ServerAddress server) {
        if (ProxySelector.getDefault().select(server.uri()).get(0).type() == Proxy.Type.SOCKS) {
            // HttpClient would go round it without a word.
            throw new CliError(
                    "A SOCKS proxy cannot be used. Name an HTTP proxy with -Dhttp.proxyHost or -Dhttps.proxyHost.");
        }
        this.server = server;
        this.client = newClient(server);
    }

    /** Gives up the idle connections. When one has died without a word, so have the others, most likely. */
    void reconnect() {
        client = newClient(server);
    }

    private static HttpClient newClient(ServerAddress server) {
        HttpClient.Builder builder =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(5));
        if (server.uri().getScheme().equals("http")) {
            // The default context takes a quarter of a second to load. No redirect is followed, so none is needed.
            builder.sslContext(new SSLContext(null, null, "none") {}).sslParameters(new SSLParameters());
        }
        return builder.build();
    }

    /** An exiting JVM waits 0.3 s for a client's selector thread, and Java 17 has no method to close a client. */
    public static void stopAll() {
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("HttpClient-\\d+-SelectorManager"))
                .forEach(Thread::interrupt);
    }

    HttpResponse<InputStream> exchange(ApiCall call, Duration patience) throws IOException {
        CompletableFuture<HttpResponse<InputStream>> answer = client.sendAsync(
                call.to(server),
                head -> BodySubscribers.mapping(
                        BodySubscribers.ofInputStream(), body -> new TimedBody(body, patience)));
        try {
            return answer.get(patience.toMillis(), MILLISECONDS);
        } catch (ExecutionException e) {
            throw inPlainWords(requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            answer.cancel(true);
            throw new HttpTimeoutException("it did not answer in time");
        } catch (InterruptedException e) {
            answer.cancel(true);
            Thread.currentThread().interrupt();
            throw new CliError("Interrupted.", e);
        }
    }

    private static IOException inPlainWords(Throwable fault) {
        if (fault.getCause() instanceof UnresolvedAddressException) {
            return new UnknownHostException("unknown host");
        }
        if (fault.getCause() instanceof EOFException) {
            return new IOException("it hung up without an answer", fault);
        }
        if (fault instanceof ProtocolException || fault instanceof NumberFormatException) {
            return new IOException("the answer is not HTTP", fault);
        }
        return fault instanceof IOException known ? known : new IOException(fault.getMessage(), fault);
    }

    /** Closes the body when a read has waited too long, which ends that read. */
    private static final class TimedBody extends FilterInputStream {
        private final Duration patience;

        TimedBody(InputStream body, Duration patience) {
            super(body);
            this.patience = patience;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            CompletableFuture<Boolean> inTime = new CompletableFuture<>();
            CompletableFuture<?> unused = inTime.orTimeout(patience.toMillis(), MILLISECONDS)
                    .exceptionally(late -> {
                        try {
                            close();
                        } catch (IOException e) {
                            // The read fails either way.
                        }
                        return false;
                    });
            try {
                return in.read(into, offset, length);
            } catch (IOException e) {
                throw inTime.isDone()
                        ? new HttpTimeoutException("the answer stalled")
                        : new IOException("the answer was cut off", e);
            } finally {
                inTime.complete(true);
            }
        }
    }
}
