package dev.noughts.faults.run;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.cluster.Postgres;
import dev.noughts.faults.evidence.Checkpoint;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.Evidence;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Views;
import dev.noughts.faults.play.Client;
import dev.noughts.faults.play.Crowd;
import dev.noughts.faults.play.Survey;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Http;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gathers the evidence: the log straight from its table, and the views as the API serves them. */
public final class Inquiry {
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(60);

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
        crowd.history().checkpoints().addAll(checkpoints());
    }

    /** Sends the crowd home, and gives the sagas and the clocks time to finish what it left. */
    public Evidence conclude() {
        crowd.leave();
        cluster.awaitReady();
        awaitNoRebuild();
        long giveUp = System.nanoTime() + TIME_TO_SETTLE.toNanos();
        // If the time runs out, the checker names the games.
        Patience.until("the games have settled", () -> isSettled() || System.nanoTime() - giveUp > 0);
        Patience.until(
                "the views have caught up", () -> database.number("select min(position) from follower") == head());
        crowd.followTheLog();
        List<Checkpoint> last = checkpoints();
        crowd.history().checkpoints().addAll(last);
        List<String> boards =
                last.stream().flatMap(view -> view.boards().keySet().stream()).toList();

        List<String> secrets = new ArrayList<>(List.of(cluster.adminToken(), database.password()));
        crowd.everyone().forEach(person -> secrets.add(person.token()));
        List<String> printed =
                cluster.nodes().stream().flatMap(node -> node.log().stream()).toList();
        // Release 1.0.0 would answer for a season with the all-time board.
        Client reader = cluster.hasAReleasedNode()
                ? crowd.client(0).onlyOn(cluster.nodes().get(1))
                : client;
        Views views = new Survey(reader).views(boards, crowd.everyone());
        return new Evidence(crowd.history(), log(), head(), views, printed, secrets);
    }

    private boolean isSettled() {
        return database.number("select count(*) from tournament_saga") == 0
                && new Survey(client)
                                .pages(
                                        "/games?status=playing&",
                                        "games",
                                        game -> game.hasNonNull("moveSeconds")
                                                || GameView.of(game).waitsForComputer())
                                .stream()
                                .noneMatch(unsettled -> unsettled);
    }

    public void awaitNoRebuild() {
        Patience.until(
                "the rebuild is over",
                () -> database.number("select (select count(*) from rebuild) + (select count(*) from later_rebuild)")
                        == 0);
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

    private List<Checkpoint> checkpoints() {
        return List.of(checkpoint(false), checkpoint(true));
    }

    private Checkpoint checkpoint(boolean later) {
        String standings = later ? "view_fair_standing" : "view_standing";
        String progress = later
                ? "select position, 0 from follower where name = 'boards'"
                : "select position, (select sum(version) from view_game) from follower where name = 'views'";
        try (Connection snapshot =
                database.begin("set transaction isolation level repeatable read; lock %s in access share mode"
                        .formatted(later ? standings : "view_game, " + standings))) {
            Map<String, List<Line>> boards = Postgres.rows(
                            snapshot,
                            "select * from " + standings + " where listed",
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
                            snapshot, progress, row -> new Checkpoint(later, row.getInt(1), row.getLong(2), boards))
                    .get(0);
        } catch (SQLException e) {
            throw new IllegalStateException("The views cannot be read", e);
        }
    }
}
