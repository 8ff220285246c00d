package dev.noughts.faults.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.evidence.Watched;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.util.ArrayList;
import java.util.List;

/** Follows a game's stream to its end, resuming with {@code Last-Event-ID} whenever the connection breaks. */
final class Spectator {
    private final Client client;
    private final History history;
    private final String game;
    private final List<Event> events = new ArrayList<>();
    private String lastId = "0";

    Spectator(Client client, History history, String game) {
        this.client = client;
        this.history = history;
        this.game = game;
    }

    void watch() {
        int connections = 1;
        for (; !listen(); connections++) {
            client.failed(connections);
        }
        history.streams().add(new Watched(game, events, connections));
    }

    /** True when the stream is over. It reads on after the final event, to see anything that wrongly follows. */
    private boolean listen() {
        try {
            Call call = Call.get("/games/" + game + "/stream").with("Last-Event-ID", lastId);
            HttpURLConnection stream = Http.open(client.choose().front().port(), call, Client.TIMEOUT);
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
        return !events.isEmpty() && events.get(events.size() - 1).endsTheGame();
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
