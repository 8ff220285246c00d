package dev.noughts.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** An open stream of server-sent events. */
public final class Events implements AutoCloseable {
    private static final Event END = new Event("end", null);

    private final HttpResponse<InputStream> response;
    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();

    public record Event(String id, JsonNode data) {
        public String text(String pointer) {
            return data.at(pointer).asString();
        }
    }

    Events(HttpRequest request) {
        response = Client.HTTP
                .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .join();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    public int status() {
        return response.statusCode();
    }

    public Event next() {
        Event event = take();
        assertThat(event).as("the next event").isNotEqualTo(END);
        return event;
    }

    /** Every event until the service closes the stream. */
    public List<Event> rest() {
        return Stream.generate(this::take)
                .takeWhile(event -> !event.equals(END))
                .toList();
    }

    private Event take() {
        try {
            return requireNonNull(events.poll(30, TimeUnit.SECONDS), "No event came");
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private void read() {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(response.body(), UTF_8))) {
            String id = null;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("id: ")) {
                    id = line.substring(4);
                } else if (line.startsWith("data: ")) {
                    events.add(new Event(id, Client.JSON.readTree(line.substring(6))));
                }
            }
            events.add(END);
        } catch (IOException e) {
            // Cut rather than closed: a test that waits for the end fails.
        }
    }

    @Override
    public void close() {
        try {
            response.body().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
