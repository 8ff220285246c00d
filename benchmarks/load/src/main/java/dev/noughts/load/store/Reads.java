package dev.noughts.load.store;

import dev.noughts.load.drive.Client;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.Http;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** The reads that must stay quick in a large store. */
public final class Reads {
    private static final String LEADERBOARD = "/api/v1/leaderboard";
    private static final String SEASON = LEADERBOARD + "?season=current";
    private static final int CURSORS = 200;

    private final URI server;
    private final int size;

    private Reads(URI server, int size) {
        this.server = server;
        this.size = size;
    }

    public static Map<String, Client.Factory> of(URI server, int size) throws IOException {
        return new Reads(server, size).all();
    }

    private Map<String, Client.Factory> all() throws IOException {
        List<String> cursors = deepCursors();
        Readers readers = new Readers(server, size);
        Map<String, Client.Factory> reads = new LinkedHashMap<>();
        reads.put(
                "the top page",
                readers.asking((http, n) -> get(http, LEADERBOARD).expect("{\"rank\":1,")));
        reads.put(
                "a deep page",
                readers.asking((http, n) -> get(http, LEADERBOARD + "?cursor=" + cursors.get(n % cursors.size()))
                        .expect("{\"rank\":")));
        reads.put("the page around a player", readers.asking((http, n) -> around(http, n)));
        reads.put("a player's rank", readers.asking((http, n) -> {
            Answer player = get(http, "/api/v1/players/" + History.player(n)).expect("\"rank\":");
            if (player.body().contains("\"rank\":null")) {
                throw new WrongAnswer("a rank", player.body());
            }
        }));
        reads.put(
                "a player's games",
                readers.asking((http, n) -> get(http, "/api/v1/games?player=" + History.player(n))
                        .expect(History.player(n).value())));
        reads.put(
                "a replay",
                readers.asking((http, n) -> get(http, "/api/v1/games/" + History.game(n) + "/replay")
                        .expect("\"result\":{")));
        List<String> inSeason = inSeason();
        reads.put(
                "the season's top page",
                readers.asking((http, n) -> get(http, SEASON).expect("{\"rank\":1,")));
        for (String order : List.of("wins", "rating")) {
            reads.put("the page around a player in the season, by " + order, readers.asking((http, n) -> {
                String id = inSeason.get(n % inSeason.size());
                get(http, SEASON + "&by=" + order + "&around=" + id).expect(id);
            }));
        }
        reads.put(
                "100 friends",
                readers.asking(
                        (http, n) -> get(http, LEADERBOARD + "?" + friends(n)).expect("{\"rank\":1,")));
        return reads;
    }

    /** Some of those who are rated on 3x3 in the season. */
    private List<String> inSeason() throws IOException {
        List<String> ids = new ArrayList<>();
        try (Http http = new Http(server)) {
            for (int sample = 0; sample < CURSORS; sample++) {
                get(http, SEASON + "&by=rating&limit=100&" + friends(sample))
                        .json()
                        .required("entries")
                        .forEach(entry -> ids.add(entry.requiredAt("/player/id").asString()));
            }
        }
        return ids;
    }

    private String friends(int seed) {
        return new SplittableRandom(seed)
                .ints(100, 0, size)
                .mapToObj(n -> History.player(n).value())
                .collect(Collectors.joining(",", "players=", ""));
    }

    private List<String> deepCursors() throws IOException {
        List<String> cursors = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(1);
        try (Http http = new Http(server)) {
            while (cursors.size() < CURSORS) {
                JsonNode next = around(http, random.nextInt(size)).json().required("next");
                if (!next.isNull()) {
                    cursors.add(next.asString());
                }
            }
        }
        return cursors;
    }

    private static Answer around(Http http, int player) throws IOException {
        String id = History.player(player).value();
        return get(http, LEADERBOARD + "?around=" + id).expect(id);
    }

    private static Answer get(Http http, String path) throws IOException {
        return http.get(path).expect(200);
    }
}
