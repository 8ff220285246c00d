package dev.noughts.load.systems;

import dev.noughts.load.drive.Load;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What PostgreSQL alone can do: one event-sized INSERT per transaction. */
public final class Pgbench {
    private static final Pattern RATE = Pattern.compile("tps = ([\\d.]+)");

    private final Database database;
    private final Path script;

    public Pgbench(Systems systems) throws IOException, SQLException {
        database = withEventTable(systems.postgres().fresh("pgbench"));
        script = Files.writeString(systems.folder().resolve("pgbench.sql"), """
                insert into event (at, stream, version, revision, type, data)
                values (now(), gen_random_uuid(), 1, 1, 'SquareClaimed', '{"mark":"X","square":5}');
                """);
    }

    /** The columns and indexes of the log in Noughts. */
    static Database withEventTable(Database database) throws SQLException {
        database.run("""
                create table event (
                    position bigserial primary key, at timestamptz not null, stream uuid not null,
                    version integer not null, revision smallint not null, type text not null, data json not null,
                    unique (stream, version))""");
        return database;
    }

    public double rateOver(Duration time) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                "pgbench",
                "--no-vacuum",
                "--protocol=prepared",
                "--client=" + Load.GAMES_AT_ONCE,
                "--time=" + time.toSeconds(),
                "--file=" + script);
        command.environment().putAll(database.environment());
        String output = Programs.output(command);
        Matcher rate = RATE.matcher(output);
        if (!rate.find()) {
            throw new WrongAnswer("a rate from pgbench", output);
        }
        return Double.parseDouble(rate.group(1));
    }
}
