package dev.noughts.load.sections;

import static java.util.Objects.requireNonNull;

import dev.noughts.load.drive.Client;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Row;
import dev.noughts.load.report.Series;
import dev.noughts.load.systems.Database;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.systems.Systems;
import java.io.IOException;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the sections share: the settings, and one node that is started and warmed once, when first needed. */
public final class Bench implements AutoCloseable {
    final Settings settings;
    final Systems systems;
    private @Nullable Warm shared;

    /** A node that has played every kind of game. */
    record Warm(Noughts node, Database database, Players players) {}

    interface Figure {
        double measure() throws IOException, InterruptedException, SQLException;
    }

    public Bench(Settings settings, Systems systems) {
        this.settings = settings;
        this.systems = systems;
    }

    Warm noughts() throws IOException, InterruptedException, SQLException {
        if (shared == null) {
            Database database = systems.postgres().fresh("noughts");
            Noughts node = systems.noughts("noughts", database);
            try {
                Players players = warmUpOverHttp("Noughts", node);
                // Half as long, as most of its path is warm already.
                Progress.say("Warming up Noughts over sockets");
                node.admin().peak(players.overSockets(), settings.warmUp().dividedBy(2));
                shared = new Warm(node, database, players);
            } finally {
                if (shared == null) {
                    node.close();
                }
            }
        }
        return shared;
    }

    Players warmUpOverHttp(String name, Noughts node) throws IOException, InterruptedException {
        Players players = Players.register(node.address());
        warmUp(name + " against classic", node, players.againstClassic());
        warmUp(name + " between people", node, players.betweenPeople());
        return players;
    }

    void warmUp(String name, Noughts node, Client.Factory clients) throws IOException, InterruptedException {
        Progress.say("Warming up " + name);
        node.admin().peak(clients, settings.warmUp());
    }

    /** Takes each figure in turn, round after round, so that a change in the machine's speed falls on all alike. */
    Map<String, Series> interleave(Map<String, Figure> figures) throws IOException, InterruptedException, SQLException {
        Map<String, Series> results = new LinkedHashMap<>();
        for (int round = 1; round <= settings.rounds; round++) {
            for (Map.Entry<String, Figure> figure : figures.entrySet()) {
                double value = figure.getValue().measure();
                Progress.say("Round " + round + ": " + figure.getKey() + ": " + Series.show(value));
                results.computeIfAbsent(figure.getKey(), name -> new Series()).add(value);
            }
        }
        return results;
    }

    Row rounds(String measure, Figure figure) throws IOException, InterruptedException, SQLException {
        return row(interleave(Map.of(measure, figure)), measure);
    }

    static Row row(Map<String, Series> results, String measure) {
        return new Row(measure, requireNonNull(results.get(measure)));
    }

    @Override
    public void close() {
        if (shared != null) {
            shared.node().close();
        }
    }
}
