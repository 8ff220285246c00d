package dev.noughts.store;

import dev.noughts.embedded.CannotStart;
import dev.noughts.embedded.EmbeddedDatabase;
import dev.noughts.log.Node;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneOffset;
import java.util.TimeZone;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;

/** The PostgreSQL that this node uses: an outside one if a URL is set, else the embedded one. */
public record Database(
        String url,
        @Nullable String username,
        @Nullable String password,
        @Nullable EmbeddedDatabase embedded) implements AutoCloseable {
    private static final int OLDEST_MAJOR = 15;

    public static Database open(Environment environment, Supplier<Path> dataFolder) {
        // The driver gives PostgreSQL the JVM's zone by name, and PostgreSQL does not know all of Java's names.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        String url = environment.getProperty("spring.datasource.url", "").strip();
        if (url.isEmpty()) {
            EmbeddedDatabase embedded = EmbeddedDatabase.start(dataFolder.get());
            return new Database(embedded.jdbcUrl(), embedded.username(), embedded.password(), embedded);
        }
        Database outside = new Database(
                JdbcUrl.toPrimary(JdbcUrl.checked("spring.datasource.url", url)),
                environment.getProperty("spring.datasource.username"),
                environment.getProperty("spring.datasource.password"),
                null);
        outside.check();
        return outside;
    }

    private void check() {

        try (Connection connection = new Node(url, username, password).connect();
                Statement statement = connection.createStatement();
                ResultSet encoding = statement.executeQuery("show server_encoding")) {
            int major = connection.getMetaData().getDatabaseMajorVersion();
            if (major < OLDEST_MAJOR) {
                throw new CannotStart(this + " is version " + major + ". Noughts needs " + OLDEST_MAJOR + " or newer.");
            }
            if (encoding.next() && !encoding.getString(1).equals("UTF8")) {
                throw new CannotStart(this + " has the encoding " + encoding.getString(1) + ". Names need UTF8.");
            }
        } catch (SQLException e) {
            throw new CannotStart(this + " cannot be used: " + e.getMessage() + System.lineSeparator()
                    + "Check spring.datasource.url, .username and .password.");
        }
    }

    @Override
    public void close() {
        if (embedded != null) {
            embedded.close();
        }
    }

    /** Without the URL's parameters, which may hold a password. */
    @Override
    public String toString() {
        return "PostgreSQL at " + JdbcUrl.withoutParameters(url);
    }
}
