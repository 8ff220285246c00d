package dev.noughts.load.systems;

import dev.noughts.load.report.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Starts each system. The folder takes their logs. */
public record Systems(Path home, Path folder, Postgres postgres) {
    public Noughts noughts(String name, Database database) throws IOException, InterruptedException {
        return noughts(name, database.environment());
    }

    public Noughts released(String name, Database database) throws IOException, InterruptedException {
        Path release = Release.install(home, folder.resolve("release"));
        return Noughts.start(release, starting(name), database.environment());
    }

    public Noughts noughtsWithHeap(String name, Database database, String heap)
            throws IOException, InterruptedException {
        Map<String, String> settings = new HashMap<>(database.environment());
        settings.put("JAVA_OPTS", System.getenv().getOrDefault("JAVA_OPTS", "") + " -Xmx" + heap);
        return noughts(name, settings);
    }

    /** A node that starts a PostgreSQL of its own, as it does by default. */
    public Noughts noughtsOnItsOwn(String name, Path data) throws IOException, InterruptedException {
        return Noughts.start(home, starting(name), Map.of(), "--noughts.data-dir=" + data);
    }

    public Server bareEndpoint(List<String> jvmFlags) throws IOException, InterruptedException, SQLException {
        return spring("bare", Pgbench.withEventTable(postgres.fresh("bare")), jvmFlags);
    }

    public Server stockAxon(List<String> jvmFlags) throws IOException, InterruptedException, SQLException {
        return spring("axon", postgres.fresh("axon"), jvmFlags);
    }

    public Server boardgameInMemory() throws IOException, InterruptedException {
        return boardgame("boardgame-in-memory", Map.of("PGDATABASE", ""));
    }

    public Server boardgameOnPostgres() throws IOException, InterruptedException, SQLException {
        return boardgame("boardgame-on-postgres", postgres.fresh("boardgame").environment());
    }

    public Server colyseus() throws IOException, InterruptedException {
        return new Server(node("colyseus", Map.of()), starting("colyseus"), "/matchmake", 404);
    }

    private Noughts noughts(String name, Map<String, String> settings) throws IOException, InterruptedException {
        return Noughts.start(home, starting(name), settings);
    }

    private Server spring(String profile, Database database, List<String> jvmFlags)
            throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.command().addAll(jvmFlags);
        command.command()
                .addAll(List.of(
                        "-jar",
                        home.resolve("benchmarks/baselines/target/baselines.jar")
                                .toString(),
                        "--spring.profiles.active=" + profile));
        command.environment().putAll(database.environment());
        return new Server(command, starting(profile), "/", 404);
    }

    private Server boardgame(String name, Map<String, String> settings) throws IOException, InterruptedException {
        return new Server(node("boardgame-io", settings), starting(name), "/games", 200);
    }

    private ProcessBuilder node(String baseline, Map<String, String> settings)
            throws IOException, InterruptedException {
        Path project = home.resolve("benchmarks").resolve(baseline);
        if (!Files.exists(project.resolve("node_modules/.package-lock.json"))) {
            Progress.say("Installing " + baseline);
            Programs.output(new ProcessBuilder("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
                    .directory(project.toFile()));
        }
        ProcessBuilder command = new ProcessBuilder("node", "server.js").directory(project.toFile());
        command.environment().putAll(settings);
        command.environment().put("NODE_ENV", "production");
        return command;
    }

    private Path starting(String name) {
        Progress.say("Starting " + name);
        return folder.resolve(name + ".log");
    }
}
