package dev.noughts.server.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A tournament whose people are listed strongest first. The weaker of two resigns, as does anyone who meets the computer. */
public record Contest(String id, Client organiser, List<Client> players) {
    public static Contest open(Client organiser, String moreTerms, List<Client> players) {
        String terms = "{'name':'Cup'" + (moreTerms.isEmpty() ? "" : "," + moreTerms) + "}";
        Contest contest =
                new Contest(organiser.post("/tournaments", terms).expect(201).id(), organiser, players);
        players.forEach(player -> player.post(contest.path("/join")).expect(200));
        return contest;
    }

    public static Contest started(Client organiser, String moreTerms, List<Client> players) {
        Contest contest = open(organiser, moreTerms, players);
        organiser.post(contest.path("/start")).expect(200);
        return contest;
    }

    public Contest on(Service node) {
        return new Contest(
                id,
                organiser.on(node),
                players.stream().map(player -> player.on(node)).toList());
    }

    public String path(String rest) {
        return "/tournaments/" + id + rest;
    }

    public Answer read(String rest) {
        return organiser.get(path(rest)).expect(200);
    }

    /** Its games that have begun, as the list of games has them. */
    public List<JsonNode> games(String moreQuery) {
        return organiser
                .get("/games?tournament=" + id + moreQuery)
                .expect(200)
                .at("/games")
                .valueStream()
                .toList();
    }

    /** The games under way, once there are this many. */
    public List<JsonNode> awaitGames(int count) {
        return await().until(() -> games("&status=playing"), games -> games.size() == count);
    }

    /** Plays until it is over or waits for its organiser. */
    public Answer playOn() {
        await().until(() -> {
            games("&status=playing").forEach(this::decide);
            Answer now = read("");
            return now.at("/awaitsNext").asBoolean() || !now.text("/status").equals("playing");
        });
        return read("");
    }

    public void decide(JsonNode game) {
        players.stream()
                .filter(player -> seats(game).contains(player.id()))
                .reduce((stronger, weaker) -> weaker)
                .map(loser -> loser.post("/games/" + game.get("id").asString() + "/resign"))
                .ifPresent(answer -> assertThat(answer.outcome()).isIn("200", "409 game-over"));
    }

    public static List<String> seats(JsonNode game) {
        return Stream.of("/players/X/id", "/players/O/id")
                .map(seat -> game.at(seat).asString())
                .toList();
    }

    /** A player's line of the table, as in "rank 1, 2.5 points, tie-break 3.0, +2 =1 -0". */
    public String line(String player) {
        JsonNode line = read("/standings")
                .at("/entries")
                .valueStream()
                .filter(entry -> entry.at("/player/id").asString().equals(player))
                .findFirst()
                .orElseThrow();
        return "rank %s, %s points, tie-break %s, +%s =%s -%s"
                .formatted(Stream.of("rank", "points", "tieBreak", "wins", "ties", "losses")
                        .map(line::get)
                        .toArray());
    }
}
