package dev.noughts.load.games;

import dev.noughts.load.drive.Client;
import dev.noughts.load.wire.Http;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The tokens of the players who take part in a load. */
public record Players(URI server, List<String> tokens) {
    private static final int COUNT = 256;

    public static Players register(URI server) throws IOException {
        String run = UUID.randomUUID().toString().substring(0, 8);
        List<String> tokens = new ArrayList<>();
        try (Http http = new Http(server)) {
            for (int i = 0; i < COUNT; i++) {
                String name = "{\"name\":\"Load " + run + " " + i + "\"}";
                tokens.add(http.post("/api/v1/players", "", name).expect(201).text("token"));
            }
        }
        return new Players(server, tokens);
    }

    public Client.Factory betweenPeople() {
        return number -> new PeopleTable(this, number);
    }

    public Client.Factory overSockets() {
        return number -> new SocketTable(this, number);
    }

    public void playOneGame() throws IOException {
        try (Table table = new PeopleTable(this, 0)) {
            table.playOneGame();
        }
    }

    public Client.Factory againstClassic() {
        return number -> new ClassicTable(this, number);
    }

    public Client.Factory againstExpert() {
        return number -> new ExpertTable(this, number);
    }

    /** Games between people, where a move is done once a spectator on the other node has seen it too. */
    public Client.Factory watchedFrom(URI otherNode) {
        return number -> new WatchedTable(this, otherNode, number);
    }
}
