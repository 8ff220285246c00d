package dev.noughts.faults.cluster;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What runs on one of the database's machines: etcd, Patroni and its PostgreSQL, set up by the files in deploy/. */
final class Machine {
    private static final Path DEPLOY = Path.of("..", "..", "deploy");
    private static final int NOBODY = 65534;

    private final Path home;
    private final Path data;
    private final Path log;
    private final boolean asRoot;
    private final Map<String, String> environment = new HashMap<>();
    private final List<ProcessHandle> daemons = new ArrayList<>();

    Machine(Path home, Path log, UnaryOperator<String> fillIn) throws IOException {
        this.home = Files.createDirectory(home);
        this.data = home.resolve("data");
        this.log = log;
        asRoot = Files.getAttribute(home, "unix:uid").equals(0);
        if (asRoot) {
            Files.setAttribute(home, "unix:uid", NOBODY);
        }
        Files.writeString(home.resolve("patroni.yml"), Files.readString(DEPLOY.resolve("patroni.yml")));
        for (String file : List.of("etcd.env", "patroni.env")) {
            Properties settings = new Properties();
            settings.load(new StringReader(fillIn.apply(Files.readString(DEPLOY.resolve(file)))));
            settings.stringPropertyNames().forEach(name -> environment.put(name, settings.getProperty(name)));
        }
        environment.put("HOME", home.toString());
        environment.put("PATH", System.getenv().getOrDefault("PATH", "/usr/bin"));
        environment.put("ETCD_DATA_DIR", home.resolve("etcd").toString());
        environment.put("PATRONI_POSTGRESQL_DATA_DIR", data.toString());
        environment.put("PATRONI_POSTGRESQL_BIN_DIR", newestPostgres().toString());
    }

    static Path newestPostgres() throws IOException {
        try (Stream<Path> versions = Files.list(Path.of("/usr/lib/postgresql"))) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(programs -> Files.exists(programs.resolve("postgres")))
                    .max(Comparator.naturalOrder())
                    .orElseThrow(() -> new IllegalStateException("Install the package postgresql"));
        }
    }

    void startEtcd() throws IOException {
        daemons.add(run(List.of("etcd")).toHandle());
    }

    void startPatroni() throws IOException {
        daemons.add(run(List.of("patroni", "patroni.yml")).toHandle());
    }

    Process patronictl(String arguments) throws IOException {
        return run(List.of(("patronictl -c patroni.yml " + arguments).split(" ")));
    }

    /** False from the moment of its promotion, when PostgreSQL deletes this file. */
    boolean isStandby() {
        return Files.exists(data.resolve("standby.signal"));
    }

    /** SIGKILL for every process. */
    void kill() throws IOException {
        daemons.forEach(Machine::killWithChildren);
        daemons.clear();
        postmaster().ifPresent(Machine::killWithChildren);
    }

    /** Unlike a kill, this lets PostgreSQL give back its shared memory. */
    void stop() throws IOException {
        daemons.forEach(Machine::killWithChildren);
        postmaster().ifPresent(postmaster -> {
            Signal.QUIT.sendTo(postmaster.pid());
            Patience.until("PostgreSQL has ended", () -> !postmaster.isAlive());
        });
    }

    private static void killWithChildren(ProcessHandle parent) {
        List<ProcessHandle> family =
                Stream.concat(Stream.of(parent), parent.descendants()).toList();
        family.forEach(ProcessHandle::destroyForcibly);
        Patience.until("the processes have ended", () -> family.stream().noneMatch(ProcessHandle::isAlive));
    }

    // Patroni detaches it. The file outlives a kill, so the number in it may be another program's by now.
    private Optional<ProcessHandle> postmaster() throws IOException {
        try {
            return Files.readAllLines(data.resolve("postmaster.pid")).stream()
                    .findFirst()
                    .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                    .filter(process -> process.info().commandLine().orElse("").contains(data.toString()));
        } catch (NoSuchFileException stopped) {
            return Optional.empty();
        }
    }

    private Process run(List<String> program) throws IOException {
        List<String> command = new ArrayList<>(program);
        if (asRoot) {
            // PostgreSQL refuses root.
            command.addAll(0, List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"));
        }
        ProcessBuilder builder = new ProcessBuilder(command);
        // An inherited PGHOST or http_proxy would send them elsewhere.
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }
}
