package dev.noughts.query;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.fairplay.FairPlayEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.Standing;
import dev.noughts.query.standing.Tally;
import dev.noughts.store.Database;
import dev.noughts.testdb.TestDatabase;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    private final List<LogEntry<?>> log = new ArrayList<>();
    private TransactionStatus transaction;

    @EnableAutoConfiguration
    @ComponentScan({"dev.noughts.store", "dev.noughts.query"})
    static class ReadSide {
        @Bean
        AggregateCodec<Object> codec() {
            return new KeptEvents();
        }

        @Bean
        Database database() {
            TestDatabase database = TestDatabase.create();
            return new Database(database.jdbcUrl(), database.username(), database.password(), null);
        }
    }

    /** Stored forms are the write side's business. Here a row only says which event it stands for. */
    private static final class KeptEvents implements AggregateCodec<Object> {
        private static final List<Object> EVENTS = new ArrayList<>();

        @Override
        public Class<Object> events() {
            return Object.class;
        }

        @Override
        public Map<String, Integer> revisions() {
            return Map.of("Kept", 1);
        }

        @Override
        public EncodedEvent encode(Object event) {
            EVENTS.add(event);
            return new EncodedEvent("Kept", 1, TestGame.NOW, String.valueOf(EVENTS.size() - 1));
        }

        @Override
        public Object decode(UUID stream, EncodedEvent stored) {
            return EVENTS.get(Integer.parseInt(stored.json()));
        }
    }

    /** Projects these events as one batch. */
    public ViewFixture given(List<?>... steps) {
        int before = log.size();
        for (List<?> step : steps) {
            step.forEach(this::append);
        }
        return project(log.subList(before, log.size()));
    }

    /** Adds these to the log, and gives them as the views would get them. */
    public List<LogEntry<?>> givenUnprojected(List<?> events) {
        events.forEach(this::append);
        return List.copyOf(log.subList(log.size() - events.size(), log.size()));
    }

    /** Projects these as the next batch. */
    public ViewFixture when(List<?> events) {
        return given(events);
    }

    public ViewFixture when(FairPlayEvent event) {
        return given(List.of(event));
    }

    /** Only the first view can meet this, after an import by version 1.0.0. */
    public ViewFixture whenEveryEventComesAgain() {
        bean(Views.class).all().get(0).project(log, ViewTables.live(bean(JdbcClient.class)));
        return this;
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

    /** Each line of a board, with its rating if it has one. */
    public List<String> lines(Query<Ranking.Page> board) {
        return then(board).entries().stream()
                .map(entry -> {
                    Standing line = entry.standing();
                    Tally tally = line.tally();
                    return "%d %s %d-%d-%d"
                                    .formatted(entry.rank(), line.player(), tally.wins(), tally.ties(), tally.losses())
                            + (line.board().isRated() ? " " + line.rating().shownValue() : "");
                })
                .toList();
    }

    private void append(Object event) {
        UUID stream = streamOf(event);
        int version = 1
                + (int) log.stream()
                        .filter(entry -> entry.stream().equals(stream))
                        .count();
        log.add(new LogEntry<>(log.size() + 1, stream, version, TestGame.NOW, event, null));
        bean(JdbcClient.class)
                .sql("insert into event values (?, ?, ?, ?, 1, 'Kept', ?::json)")
                .params(
                        log.size(),
                        Timestamp.from(TestGame.NOW),
                        stream,
                        version,
                        new KeptEvents().encode(event).json())
                .update();
    }

    private static UUID streamOf(Object event) {
        if (event instanceof TournamentEvent tournament) {
            return tournament.tournament().value();
        }
        return event instanceof GameEvent played ? played.gameId().value() : ((FairPlayEvent) event).stream();
    }

    private ViewFixture project(List<LogEntry<?>> entries) {
        ViewTables live = ViewTables.live(bean(JdbcClient.class));
        for (View view : bean(Views.class).all()) {
            view.project(entries, live);
            bean(PositionStore.class).reset(view.name(), log.size());
        }
        return this;
    }
}
