package dev.noughts.faults.run;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Postgres;
import dev.noughts.faults.evidence.Checkpoint;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Ranked;
import dev.noughts.faults.evidence.Views;
import dev.noughts.faults.play.Client;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Person;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Gathers the evidence: the log straight from its table, and the views as the API serves them. */
public final class Inquiry {
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(60);
    private static final List<String> COMPUTERS = List.of("computer-random", "computer-classic", "computer-expert");

    private final Cluster cluster;
    private final Crowd crowd;
    private final Postgres database;
    private final Client client;

    public Inquiry(Cluster cluster, Crowd crowd) {
        this.cluster = cluster;
        this.crowd = crowd;
        this.database = cluster.database();
        this.client = crowd.client(0);
    }

    void checkpointAndRebuild() {
        keepCheckpoint();
        client.ask(Call.post("/admin/rebuild", Map.of()).as(cluster.adminToken()));
    }

    /** For just before a rebuild. */
    public void keepCheckpoint() {
        awaitNoRebuild();
        crowd.history().checkpoints().add(checkpoint());
    }

    /** Sends the crowd home, and gives the computer and the clocks time to finish what it left. */
    public Evidence conclude() {
        crowd.leave();
        cluster.awaitReady();
        awaitNoRebuild();
        long giveUp = System.nanoTime() + TIME_TO_SETTLE.toNanos();
        // If the time runs out, the checker names the games.
        Patience.until("the games have settled", () -> isSettled() || System.nanoTime() - giveUp > 0);
        Patience.until(
                "the views have caught up",
                () -> database.number("select position from follower where name = 'views'") == head());
        crowd.followTheLog();
        Checkpoint last = checkpoint();
        crowd.history().checkpoints().add(last);

        List<String> secrets = new ArrayList<>(List.of(cluster.adminToken(), database.password()));
        crowd.people().forEach(person -> secrets.add(person.token()));
        List<String> printed =
                cluster.nodes().stream().flatMap(node -> node.log().stream()).toList();
        Views views = new Views(
                pages("/games?", "games", GameView::of), boards(last.boards().keySet()), versus());
        return new Evidence(crowd.history(), log(), head(), views, printed, secrets);
    }

    private boolean isSettled() {
        return pages(
                        "/games?status=playing&",
                        "games",
                        game -> game.hasNonNull("moveSeconds")
                                || GameView.of(game).waitsForComputer())
                .stream()
                .noneMatch(unsettled -> unsettled);
    }

    public void awaitNoRebuild() {
        Patience.until("the rebuild is over", () -> database.number("select count(*) from rebuild") == 0);
    }

    public long head() {
        return database.number("select max(position) from event");
    }

    private List<Event> log() {
        return database.rows(
                "select stream, version, type, at, data from event order by position",
                row -> new Event(
                        row.getString("stream"),
                        row.getInt("version"),
                        row.getString("type"),
                        row.getObject("at", OffsetDateTime.class).toInstant(),
                        Http.JSON.readTree(row.getString("data"))));
    }

    private Checkpoint checkpoint() {
        try (Connection snapshot = database.begin(
                "set transaction isolation level repeatable read; lock view_game, view_standing in access share mode")) {
            Map<String, List<Line>> boards = Postgres.rows(
                            snapshot,
                            "select * from view_standing where listed",
                            row -> Map.entry(
                                    row.getString("board"),
                                    new Line(
                                            row.getString("player"),
                                            row.getInt("wins"),
                                            row.getInt("ties"),
                                            row.getInt("losses"),
                                            row.getDouble("rating"),
                                            row.getDouble("deviation"))))
                    .stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
            return Postgres.rows(
                            snapshot,
                            "select position, (select sum(version) from view_game) from follower where name = 'views'",
                            row -> new Checkpoint(row.getInt(1), row.getLong(2), boards))
                    .get(0);
        } catch (SQLException e) {
            throw new IllegalStateException("The views cannot be read", e);
        }
    }

    private Map<String, List<Ranked>> boards(Set<String> names) {
        Map<String, List<Ranked>> boards = new TreeMap<>();
        for (String name : names) {
            String query = name.equals("all")
                    ? ""
                    : name.replace("rating:", "by=rating&size=")
                                    .replace("week:", "period=")
                                    .replaceFirst("W(\\d)$", "W0$1")
                            + "&";
            boards.put(
                    name,
                    pages(
                            "/leaderboard?" + query,
                            "entries",
                            entry -> new Ranked(
                                    entry.required("rank").asInt(),
                                    entry.path("provisional").asBoolean(false),
                                    line(entry.at("/player/id").asString(), entry))));
        }
        return boards;
    }

    private Map<String, List<Line>> versus() {
        Map<String, List<Line>> versus = new TreeMap<>();
        for (Person person : crowd.people()) {
            Stream.concat(COMPUTERS.stream(), crowd.people().stream().map(Person::id))
                    .filter(other -> !other.equals(person.id()))
                    .map(other -> line(other, client.ask(Call.get("/players/" + person.id() + "/versus/" + other))))
                    .filter(line -> !line.tally().equals(List.of(0, 0, 0)))
                    .forEach(line -> versus.computeIfAbsent(person.id(), absent -> new ArrayList<>())
                            .add(line));
        }
        return versus;
    }

    private static Line line(String player, JsonNode json) {
        return new Line(
                player,
                json.required("wins").asInt(),
                json.required("ties").asInt(),
                json.required("losses").asInt(),
                json.path("rating").asDouble(0),
                json.path("deviation").asDouble(0));
    }

    private <T> List<T> pages(String path, String field, Function<JsonNode, T> reader) {
        List<T> all = new ArrayList<>();
        String cursor = "";
        while (true) {
            JsonNode page = client.ask(Call.get(path + "limit=200" + cursor));
            page.required(field).forEach(item -> all.add(reader.apply(item)));
            if (!page.hasNonNull("next")) {
                return all;
            }
            cursor = "&cursor=" + page.get("next").asString();
        }
    }
}
