package dev.noughts.server.support;

import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Background;
import dev.noughts.server.NoughtsServer;
import dev.noughts.testdb.TestDatabase;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.awaitility.Awaitility;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.jetty.JettyWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The real application, on a free port and a real PostgreSQL. */
public final class Service implements AutoCloseable {
    public static final String ADMIN_TOKEN = "the-admin-token-of-the-tests";

    private static Service shared;

    private final TestDatabase database;
    private final ConfigurableApplicationContext context;

    private Service(TestDatabase database, InstantSource clock, List<Class<?>> beans, String... flags) {
        Map<String, String> settings = new LinkedHashMap<>(Map.of(
                "--server.port",
                "0",
                "--spring.datasource.url",
                database.jdbcUrl(),
                "--spring.datasource.username",
                database.username(),
                "--spring.datasource.password",
                database.password(),
                "--noughts.admin-token",
                ADMIN_TOKEN,
                "--noughts.rate-limits.enabled",
                "false"));
        for (String flag : flags) {
            String[] parts = flag.split("=", 2);
            settings.put(parts[0], parts[1]);
        }
        this.database = database;
        this.context = new SpringApplicationBuilder(NoughtsServer.class)
                .sources(beans.toArray(Class[]::new))
                .initializers(starting -> {
                    if (clock != null) {
                        starting.getBeanFactory().registerSingleton("testClock", clock);
                    }
                })
                .registerShutdownHook(false)
                .run(settings.entrySet().stream().map(Object::toString).toArray(String[]::new));
    }

    /** One service for all tests that can share a store with others. */
    public static synchronized Service shared() {
        if (shared == null) {
            shared = start(TestDatabase.create());
        }
        return shared;
    }

    public static Service start(TestDatabase database, String... flags) {
        return new Service(database, null, List.of(), flags);
    }

    /** With more beans, as a later release would have. */
    public static Service start(TestDatabase database, List<Class<?>> beans, String... flags) {
        return new Service(database, null, beans, flags);
    }

    public static Service start(TestDatabase database, InstantSource clock, String... flags) {
        return new Service(database, clock, List.of(), flags);
    }

    public String address() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }

    public TestDatabase database() {
        return database;
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public Server jetty() {
        return ((JettyWebServer) ((WebServerApplicationContext) context).getWebServer()).getServer();
    }

    public ServerConnector connector() {
        return (ServerConnector) jetty().getConnectors()[0];
    }

    public Follower follower(String name) {
        return Followers.among(
                        context.getBeanProvider(Background.class).stream().toList())
                .stream()
                .filter(follower -> follower.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public JdbcClient jdbc() {
        return bean(JdbcClient.class);
    }

    public Client anyone() {
        return new Client(address(), null, null, null);
    }

    public Client admin() {
        return new Client(address(), ADMIN_TOKEN, null, null);
    }

    /** Returns once it is done. */
    public void rebuild() {
        admin().post("/admin/rebuild").expect(202);
        Awaitility.await()
                .until(() -> admin().get("/admin/status").text("/rebuild/state").equals("idle"));
    }

    /** A new player with a name that nobody else has. */
    public Client player() {
        return player("Player " + UUID.randomUUID().toString().substring(0, 13));
    }

    public Client player(String name) {
        Answer player = anyone().post("/players", Map.of("name", name)).expect(201);
        return new Client(address(), player.text("/token"), player.id(), player.text("/name"));
    }

    @Override
    public void close() {
        context.close();
    }
}
