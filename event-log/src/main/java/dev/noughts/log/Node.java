package dev.noughts.log;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** This process as the database sees it: a name that no other run shares, and a way to open connections of its own. */
public final class Node {
    private final String name = "noughts-" + UUID.randomUUID();
    private final String url;
    private final Properties properties = new Properties();

    public Node(String url, @Nullable String username, @Nullable String password) {
        this.url = url;
        if (username != null) {
            properties.setProperty("user", username);
        }
        if (password != null) {
            properties.setProperty("password", password);
        }
        properties.setProperty("connectTimeout", "2");
        properties.setProperty("socketTimeout", "10");
    }

    public String name() {
        return name;
    }

    /** A connection outside the pool, which shows other nodes that this one is alive. */
    public Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url, properties);
        connection.setClientInfo("ApplicationName", name);
        return connection;
    }
}
