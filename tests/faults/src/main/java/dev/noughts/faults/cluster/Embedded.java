package dev.noughts.faults.cluster;

import dev.noughts.embedded.EmbeddedDatabase;
import java.io.IOException;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

/** One server, the one that comes with Noughts. */
final class Embedded extends Postgres {
    private final EmbeddedDatabase server = EmbeddedDatabase.start(folder);

    Embedded() throws IOException {}

    @Override
    List<Integer> ports() {
        return List.of(address().getPort());
    }

    @Override
    int primary() {
        return 0;
    }

    @Override
    String name() {
        return address().getPath().substring(1);
    }

    @Override
    public String password() {
        return server.password();
    }

    @Override
    Connection connect() throws SQLException {
        return DriverManager.getConnection(server.jdbcUrl(), server.username(), server.password());
    }

    @Override
    void stop() {
        server.close();
    }

    private URI address() {
        return URI.create(server.jdbcUrl().substring("jdbc:".length()));
    }
}
