package dev.noughts.baselines.axon;

import java.sql.SQLException;
import javax.sql.DataSource;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.common.jdbc.ConnectionProvider;
import org.axonframework.common.jdbc.UnitOfWorkAwareConnectionProviderWrapper;
import org.axonframework.common.transaction.TransactionManager;
import org.axonframework.config.Configuration;
import org.axonframework.config.DefaultConfigurer;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.PostgresTokenTableFactory;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.eventsourcing.eventstore.jdbc.PostgresEventTableFactory;
import org.axonframework.modelling.saga.repository.jdbc.JdbcSagaStore;
import org.axonframework.modelling.saga.repository.jdbc.PostgresSagaSqlSchema;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.json.JacksonSerializer;
import org.axonframework.spring.jdbc.SpringDataSourceConnectionProvider;
import org.axonframework.spring.messaging.unitofwork.SpringTransactionManager;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;

/** Axon's JDBC stores, with its own tables. Only what has no default is set. */
@Profile("axon")
@Component
final class StockAxon {
    @Bean
    BoardProjection boards(JdbcTemplate jdbc) {
        jdbc.execute("create table board (game text primary key, moves text not null)");
        return new BoardProjection(jdbc);
    }

    @Bean(destroyMethod = "shutdown")
    Configuration axon(DataSource database, PlatformTransactionManager spring, BoardProjection boards)
            throws SQLException {
        Serializer json = JacksonSerializer.defaultSerializer();
        TransactionManager transactions = new SpringTransactionManager(spring);
        ConnectionProvider connections =
                new UnitOfWorkAwareConnectionProviderWrapper(new SpringDataSourceConnectionProvider(database));

        JdbcEventStorageEngine events = JdbcEventStorageEngine.builder()
                .connectionProvider(connections)
                .transactionManager(transactions)
                .eventSerializer(json)
                .snapshotSerializer(json)
                .build();
        JdbcTokenStore tokens = JdbcTokenStore.builder()
                .connectionProvider(connections)
                .serializer(json)
                .build();
        JdbcSagaStore sagas = JdbcSagaStore.builder()
                .connectionProvider(connections)
                .sqlSchema(new PostgresSagaSqlSchema())
                .serializer(json)
                .build();
        events.createSchema(PostgresEventTableFactory.INSTANCE);
        tokens.createSchema(PostgresTokenTableFactory.INSTANCE);
        sagas.createSchema();

        // The only module that Axon would find by itself is the update checker, which calls its maker.
        return DefaultConfigurer.defaultConfiguration(false)
                .configureSerializer(c -> json)
                .configureTransactionManager(c -> transactions)
                .configureEmbeddedEventStore(c -> events)
                .configureAggregate(Game.class)
                .eventProcessing(processing -> processing
                        .registerTokenStore(c -> tokens)
                        .registerSagaStore(c -> sagas)
                        .registerSaga(ComputerSaga.class)
                        .registerEventHandler(c -> boards))
                .start();
    }

    @Bean
    CommandGateway commands(Configuration axon) {
        return axon.commandGateway();
    }
}
