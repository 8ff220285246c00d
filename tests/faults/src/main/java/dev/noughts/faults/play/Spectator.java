package dev.noughts.faults.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Watched;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Channel;
import dev.noughts.faults.wire.Http;
import dev.noughts.faults.wire.Reply;
import dev.noughts.faults.wire.Way;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Follows a game or a tournament to its end, resuming with {@code Last-Event-ID} or {@code after} whenever the connection breaks. */
final class Spectator {
    private final Client client;
    private final History history;
    private final String route;
    private final String game;
    private final List<Event> events = new ArrayList<>();
    private String lastId = "0";

    Spectator(Client client, History history, String route, String game) {
        this.client = client;
        this.history = history;
        this.route = route;
        this.game = game;
    }

    void watch(Way wanted) {
        List<Way> connections = new ArrayList<>();
        for (int attempts = 1; ; attempts++) {
            Node node = client.choose();
            Way way = client.wayInto(node, wanted);
            int before = events.size();
            boolean over = way == Way.SOCKET
                    ? listenOnSocket(node.front().port())
                    : listen(node.front().port());
            if (events.size() > before) {
                connections.add(way);
            }
            if (over) {
                history.streams().add(new Watched(game, events, connections));
                return;
            }
            client.failed(attempts);
        }
    }

    /** True when the game is over. It reads on until an {@code unwatch} is answered, to see anything that wrongly follows. */
    private boolean listenOnSocket(int port) {
        BlockingQueue<JsonNode> pushes = new LinkedBlockingQueue<>();
        try (Channel socket = new Channel(port, Client.TIMEOUT, pushes::add)) {
            Reply reply = socket.ask(Map.of("type", "watch", "game", game, "after", Integer.valueOf(lastId)))
                    .join();
            if (!reply.succeeded() && !reply.isOutage()) {
                throw new IllegalStateException("A watch of " + game + " after " + lastId + " got " + reply);
            }
            while (reply.status() == 200 && !hasSeenTheEnd()) {
                JsonNode push = pushes.poll(Client.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
                if (push == null || push.isMissingNode()) {
                    return false;
                }
                take(push);
            }
            if (reply.succeeded()) {
                socket.ask(Map.of("type", "unwatch", "game", game)).join();
                pushes.forEach(this::take);
            }
            return reply.succeeded();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted", e);
        }
    }

    private void take(JsonNode push) {
        if (push.path("type").asString("").equals("frame")) {
            Event event = Event.of(game, push.requiredAt("/body/event"));
            events.add(event);
            lastId = String.valueOf(event.version());
        }
    }

    private boolean hasSeenTheEnd() {
        return !events.isEmpty() && events.get(events.size() - 1).endsItsStream();
    }

    /** True when the stream is over. It reads on after the final event, to see anything that wrongly follows. */
    private boolean listen(int port) {
        try {
            Call call = Call.get(route + game + "/stream").with("Last-Event-ID", lastId);
            HttpURLConnection stream = Http.open(port, call, Client.TIMEOUT);
            int status = stream.getResponseCode();
            if (status == 200) {
                read(stream);
            } else if (status == 204) {
                return true;
            } else if (status != 503) {
                throw new IllegalStateException(call + " after " + lastId + " was answered with " + status);
            }
        } catch (IOException cut) {
            return false;
        }
        return hasSeenTheEnd();
    }

    private void read(HttpURLConnection stream) throws IOException {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8))) {
            String id = lastId;
            String data = "";
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("id:")) {
                    id = line.substring("id:".length()).strip();
                } else if (line.startsWith("data:")) {
                    data = line.substring("data:".length());
                } else if (line.isEmpty() && !data.isEmpty()) {
                    events.add(Event.of(game, Http.JSON.readTree(data).required("event")));
                    lastId = id;
                    data = "";
                }
            }
        }
    }
}
