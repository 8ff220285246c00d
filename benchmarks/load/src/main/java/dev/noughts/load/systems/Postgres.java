package dev.noughts.load.systems;

import dev.noughts.embedded.EmbeddedDatabase;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** The one PostgreSQL that every system uses: the embedded one of Noughts, with its settings. */
public final class Postgres implements AutoCloseable {
    private final EmbeddedDatabase server;

    public Postgres(Path folder) throws SQLException {
        EmbeddedDatabase first = EmbeddedDatabase.start(folder);
        Database main = new Database(first, "postgres");
        if (main.column("show shared_preload_libraries").equals(List.of("pg_stat_statements"))) {
            server = first;
        } else {
            try (first) {
                main.run("alter system set shared_preload_libraries = 'pg_stat_statements'");
            }
            server = EmbeddedDatabase.start(folder);
        }
        main().run("create extension if not exists pg_stat_statements");
        countStatements(false);
    }

    public Database main() {
        return named("postgres");
    }

    public Database named(String name) {
        return new Database(server, name);
    }

    public Database fresh(String name) throws SQLException {
        main().run("drop database if exists " + name + " with (force)", "create database " + name);
        return named(name);
    }

    /** Counting costs time, so it is on only while statements are what is measured. */
    public void countStatements(boolean on) throws SQLException {
        main().run("alter system set pg_stat_statements.track = " + (on ? "'all'" : "none"), "select pg_reload_conf()");
    }

    public String describe() throws SQLException {
        return main().column("""
                select format('PostgreSQL %s with fsync %s', split_part(current_setting('server_version'), ' ', 1),
                              current_setting('fsync'))""").get(0);
    }

    @Override
    public void close() {
        server.close();
    }
}
