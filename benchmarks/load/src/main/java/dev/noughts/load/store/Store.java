package dev.noughts.load.store;

import dev.noughts.load.drive.Admin;
import dev.noughts.load.report.Progress;
import dev.noughts.load.systems.Database;
import dev.noughts.load.systems.Noughts;
import dev.noughts.load.systems.Postgres;
import dev.noughts.load.systems.Systems;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/** The large store, kept from run to run. A comment on its database says how far it has been made. */
public record Store(Database database) {
    private static final String LOADED = "loaded";
    private static final String WITH_VIEWS = "with views";

    private interface Version {
        Noughts start(String name, Database database) throws IOException, InterruptedException;
    }

    public static Store open(Systems systems, int size, boolean fresh)
            throws IOException, InterruptedException, SQLException {
        return open(systems.postgres(), "large_" + size, systems::noughts, size, fresh);
    }

    /** The same history in the released schema, so that neither version works on the other's tables. */
    public static Store openReleased(Systems systems, int size, boolean fresh)
            throws IOException, InterruptedException, SQLException {
        return open(systems.postgres(), "released_" + size, systems::released, size, fresh);
    }

    private static Store open(Postgres postgres, String name, Version version, int size, boolean fresh)
            throws IOException, InterruptedException, SQLException {
        Store store = new Store(postgres.named(name));
        if (fresh || store.state().isEmpty()) {
            Database database = postgres.fresh(name);
            version.start("migration", database).close();
            new Loader(database, size).load();
            store.mark(LOADED);
        }
        return store;
    }

    public boolean hasViews() throws SQLException {
        return state().equals(WITH_VIEWS);
    }

    /** Returns the time from the request until the new views serve. */
    public Duration rebuild(Admin admin) throws IOException, InterruptedException, SQLException {
        if (!isIdle(admin.status())) {
            throw new IOException("An interrupted run left a rebuild under way. Run again with --fresh.");
        }
        // What was loaded just before must not be written out on the rebuild's time.
        database.run("checkpoint");
        Progress progress =
                new Progress("Rebuilding", admin.status().required("head").asLong());
        long start = System.nanoTime();
        admin.startRebuild();
        for (JsonNode status = admin.status(); !isIdle(status); status = admin.status()) {
            JsonNode rebuild = status.required("rebuild");
            if (rebuild.has("error")) {
                Progress.say("The rebuild reports: " + rebuild.required("error"));
            }
            progress.reach(rebuild.required("done").asLong());
            Thread.sleep(250);
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        Progress.say("Vacuuming, so that autovacuum does not start in the middle of a measurement");
        database.run("vacuum", "checkpoint");
        mark(WITH_VIEWS);
        return time;
    }

    private static boolean isIdle(JsonNode status) {
        return status.requiredAt("/rebuild/state").asString().equals("idle");
    }

    private String state() throws SQLException {
        return String.join(
                "",
                new Database(database.server(), "postgres")
                        .column(
                                "select description from pg_shdescription join pg_database on oid = objoid where datname = '"
                                        + database.name() + "'"));
    }

    private void mark(String state) throws SQLException {
        database.run("comment on database " + database.name() + " is '" + state + "'");
    }
}
