package dev.noughts.log;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * This process as the database sees it: a name that no other run shares, and its connections. They all lead to one
 * server: once a new one finds another, the rest are cut, since a dead machine's would otherwise only time out.
 */
public final class Node {
    // A role's own settings could round floats as they are read.
    private static final String SESSION = """
            set default_transaction_isolation = 'read committed';
            set extra_float_digits = 3;
            set jit = off
            """;

    private static final int PATIENCE_SECONDS = 10;

    private final boolean hurried;
    private final String name = "noughts-" + UUID.randomUUID();
    private final String url;
    private final Properties properties = new Properties();
    private final List<Connection> connections = new ArrayList<>();
    private String server = "";

    public Node(String url, @Nullable String username, @Nullable String password) {
        this.url = url;
        if (username != null) {
            properties.setProperty("user", username);
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        properties.setProperty("connectTimeout", "2");
        properties.setProperty("sslResponseTimeout", "2000");
        Properties inUrl = requireNonNull(Driver.parseURL(url, null));
        // A frozen machine accepts a connection and says nothing. The next host must not wait long for its turn.
        hurried = inUrl.getProperty("PGHOST", "").contains(",") && !inUrl.containsKey("socketTimeout");
        properties.setProperty("socketTimeout", hurried ? "2" : String.valueOf(PATIENCE_SECONDS));
    }

    public String name() {
        return name;
    }

    /** A new connection, which shows other nodes that this one is alive. */
    public Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url, properties);
        try (Statement statement = connection.createStatement()) {
            connection.setClientInfo("ApplicationName", name);
            statement.execute(SESSION);
            if (hurried) {
                connection.setNetworkTimeout(Runnable::run, PATIENCE_SECONDS * 1000);
            }
            ResultSet started = statement.executeQuery("select pg_postmaster_start_time()");
            started.next();
            keep(connection, started.getString(1) + isReadOnly(connection));
            return connection;
        } catch (SQLException e) {
            JdbcUtils.closeConnection(connection);
            throw e;
        }
    }

    /** As the server last said; it reports each change of these two by itself. */
    static boolean isReadOnly(Connection connection) throws SQLException {
        PGConnection postgres = connection.unwrap(PGConnection.class);
        return "on".equals(postgres.getParameterStatus("in_hot_standby"))
                || "on".equals(postgres.getParameterStatus("default_transaction_read_only"));
    }

    private synchronized void keep(Connection connection, String itsServer) throws SQLException {
        for (Iterator<Connection> older = connections.iterator(); older.hasNext(); ) {
            Connection one = older.next();
            if (!itsServer.equals(server)) {
                one.abort(Runnable::run);
            }
            if (one.isClosed()) {
                older.remove();
            }
        }
        server = itsServer;
        connections.add(connection);
    }
}
