package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.postgresql.util.PSQLState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A PostgreSQL server that keeps its data in a folder and listens on loopback only. If it dies it is started again at
 * the same address. There is no shutdown hook: close it last, after whatever uses it.
 */
public final class EmbeddedDatabase implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);

    private final Path dataDir;
    private final Postmaster postmaster;
    private final Watchdog watchdog;
    private final int port;
    private final String password;
    private boolean closed;

    /**
     * Opens the database in the folder, creating both if need be.
     *
     * @throws CannotStart with a message fit to show a person
     */
    public static EmbeddedDatabase start(Path dataDir) {
        try {
            Path folder = PrivateFiles.createFolder(dataDir).toRealPath();
            FolderLock.acquire(folder);
            try {
                return new EmbeddedDatabase(folder);
            } catch (IOException | RuntimeException e) {
                FolderLock.release(folder);
                throw e;
            }
        } catch (IOException e) {
            throw CannotStart.unusable(dataDir, e);
        }
    }

    private EmbeddedDatabase(Path dataDir) throws IOException {
        this.dataDir = dataDir;
        Path home = PrivateFiles.createFolder(dataDir.resolve("database"));
        Account account = Account.forFolder(home);
        PrivateFiles.setMode(home, "rwx------");
        PrivateFiles.discardDrafts(home);

        Path data = home.resolve("cluster");
        Installations installations = Installations.of(Platform.CURRENT, System.getenv());
        Cluster cluster = new Cluster(data, installations.choose(Cluster.majorOf(data), home), account);
        password = SecretFile.readOrCreate(home.resolve("password"));
        if (!Files.exists(data)) {
            cluster.create(home.resolve("password"));
        }

        ServerLog log = new ServerLog(home.resolve("postgres.log"));
        postmaster = new Postmaster(cluster, log);
        try {
            port = listen(cluster);
        } catch (IOException | RuntimeException e) {
            postmaster.stop();
            throw e;
        }
        watchdog = new Watchdog(postmaster, log, port);
        watchdog.start();
        Installation used = cluster.installation();
        LOG.info("PostgreSQL {} from {} keeps the data in {}", used.major(), used.bin(), dataDir);
    }

    public String jdbcUrl() {
        return jdbcUrl(port);
    }

    public String username() {
        return Cluster.USER;
    }

    public String password() {
        return password;
    }

    /** Stops the server, rolling back open transactions, and frees the folder. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            watchdog.dismiss();
            postmaster.stop();
            FolderLock.release(dataDir);
        }
    }

    private int listen(Cluster cluster) throws IOException {
        int chosen = startOnFreePort();
        if (!acceptsPassword(chosen)) {
            // The password file was lost or replaced. Whoever can write it owns the data anyway.
            postmaster.stop();
            cluster.setPassword(password);
            return startOnFreePort();
        }
        return chosen;
    }

    private int startOnFreePort() throws IOException {
        while (true) {
            int chosen = FreePort.find();
            try {
                postmaster.start(chosen);
                return chosen;
            } catch (CannotStart e) {
                postmaster.stop();
                // Only a port that another program took in the meantime is worth another try.
                if (FreePort.isFree(chosen)) {
                    throw e;
                }
            }
        }
    }

    private boolean acceptsPassword(int chosen) {
        try {
            DriverManager.getConnection(jdbcUrl(chosen), username(), password).close();
            return true;
        } catch (SQLException e) {
            if (PSQLState.INVALID_PASSWORD.getState().equals(e.getSQLState())) {
                return false;
            }
            // The driver sends the JVM's time zone, which PostgreSQL may not know. It checks that after the password.
            if (PSQLState.INVALID_PARAMETER_VALUE.getState().equals(e.getSQLState())) {
                return true;
            }
            throw new CannotStart("The database in %s refuses connections: %s".formatted(dataDir, e.getMessage()), e);
        }
    }

    private static String jdbcUrl(int port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }
}
