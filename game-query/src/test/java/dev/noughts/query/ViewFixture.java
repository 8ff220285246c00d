package dev.noughts.query;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.store.Database;
import dev.noughts.testdb.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionStatus;

/** Given, when and then for the projections, on a real PostgreSQL. Each test is one transaction, which is rolled back. */
public final class ViewFixture implements BeforeEachCallback, AfterEachCallback {
    private static final ConfigurableApplicationContext READ_SIDE =
            new SpringApplicationBuilder(ReadSide.class).run("--logging.level.root=warn");

    private final List<LogEntry<GameEvent>> log = new ArrayList<>();
    private TransactionStatus transaction;

    @EnableAutoConfiguration
    @ComponentScan({"dev.noughts.store", "dev.noughts.query"})
    static class ReadSide {
        @Bean
        Database database() {
            TestDatabase database = TestDatabase.create();
            return new Database(database.jdbcUrl(), database.username(), database.password(), null);
        }
    }

    /** Projects these events as one batch. */
    @SafeVarargs
    public final ViewFixture given(List<GameEvent>... steps) {
        int before = log.size();
        for (List<GameEvent> step : steps) {
            step.forEach(this::append);
        }
        return project(log.subList(before, log.size()));
    }

    /** Projects these as the next batch. */
    public ViewFixture when(List<GameEvent> events) {
        return given(events);
    }

    public ViewFixture whenEveryEventComesAgain() {
        return project(log);
    }

    public ViewFixture whenDeleted(PlayerId player) {
        READ_SIDE.getBean(RetiredPlayers.class).begin(List.of(player));
        return this;
    }

    public <R> R then(Query<R> query) {
        return READ_SIDE.getBean(Queries.class).ask(query);
    }

    public <T> T bean(Class<T> type) {
        return READ_SIDE.getBean(type);
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        transaction = READ_SIDE.getBean(PlatformTransactionManager.class).getTransaction(null);
        Views views = READ_SIDE.getBean(Views.class);
        views.all().forEach(view -> READ_SIDE.getBean(PositionStore.class).reset(view.name(), 0));
    }

    @Override
    public void afterEach(ExtensionContext test) {
        READ_SIDE.getBean(PlatformTransactionManager.class).rollback(transaction);
    }

    private void append(GameEvent event) {
        UUID stream = event.gameId().value();
        int version = 1
                + (int) log.stream()
                        .filter(entry -> entry.stream().equals(stream))
                        .count();
        log.add(new LogEntry<>(log.size() + 1, stream, version, event.at(), event, null));
    }

    private ViewFixture project(List<LogEntry<GameEvent>> entries) {
        ViewTables live = ViewTables.live(READ_SIDE.getBean(JdbcClient.class));
        READ_SIDE.getBean(Views.class).all().forEach(view -> view.project(entries, live));
        return this;
    }
}
