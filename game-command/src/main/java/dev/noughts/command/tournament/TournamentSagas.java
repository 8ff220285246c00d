package dev.noughts.command.tournament;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.command.bus.SagaManagers;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.log.axon.Follower;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Background;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.axonframework.modelling.saga.AssociationValue;
import org.axonframework.modelling.saga.repository.SagaStore;
import org.axonframework.modelling.saga.repository.jdbc.JdbcSagaStore;
import org.axonframework.modelling.saga.repository.jdbc.PostgresSagaSqlSchema;
import org.axonframework.modelling.saga.repository.jdbc.SagaSchema;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.jackson3.Jackson3Serializer;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/** Runs {@link TournamentSaga} on the log, with Axon's own store. Its associations also say who is in what. */
@Component
final class TournamentSagas {
    static final Serializer SERIALIZER = Jackson3Serializer.builder()
            .jsonMapperBuilderCustomizer(TournamentCodec::spelling)
            .build();

    private static final Duration TIME_TO_CATCH_UP = Duration.ofSeconds(5);

    private final SagaStore<Object> store;
    private final Follower follower;
    private final Semaphore changed = new Semaphore(0);

    TournamentSagas(DataSource pool, Followers followers) {
        this.store = JdbcSagaStore.builder()
                // So that the sagas commit with the follower's position.
                .connectionProvider(new TransactionAwareDataSourceProxy(pool)::getConnection)
                .sqlSchema(new PostgresSagaSqlSchema(SagaSchema.builder()
                        .sagaEntryTable("tournament_saga")
                        .associationValueEntryTable("tournament_saga_association")
                        .build()))
                .serializer(SERIALIZER)
                .build();
        this.follower = followers.of(
                "tournament-saga",
                Duration.ofMillis(100),
                new TournamentEventsOnly(
                        SagaManagers.of(TournamentSaga.class, TournamentSaga::new, store, List.of()),
                        changed::release));
    }

    @Bean
    Background tournamentSaga() {
        return new Background(Background.COMMAND, List.of(follower));
    }

    /** Waits for the sagas to change, but no longer than this. */
    void awaitChange(Duration patience) throws InterruptedException {
        if (changed.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
            changed.drainPermits();
        }
    }

    /** Empty on any node but the one that runs the sagas, and while they replay a past whose commands were sent long ago. */
    List<Object> owedCommands() {
        if (!follower.runsHere() || find(TournamentSaga.OWES_COMMANDS).isEmpty() || !awaitCaughtUp()) {
            return List.of();
        }
        return load(TournamentSaga.OWES_COMMANDS)
                .flatMap(saga -> saga.owed().stream())
                .toList();
    }

    boolean awaitCaughtUp() {
        return follower.awaitCaughtUp(TIME_TO_CATCH_UP);
    }

    int countOrganisedBy(PlayerId player) {
        if (!awaitCaughtUp()) {
            throw UNAVAILABLE.because("The list of unfinished tournaments is catching up. Try again in a moment.");
        }
        return find(new AssociationValue(TournamentSaga.ORGANISER, player.value()))
                .size();
    }

    /** The unfinished tournaments that this player is in or organises, as far as the sagas have read. */
    List<TournamentId> involving(PlayerId player) {
        return Stream.of(TournamentSaga.ORGANISER, TournamentSaga.PLAYER)
                .flatMap(role -> load(new AssociationValue(role, player.value())))
                .map(TournamentSaga::tournament)
                .distinct()
                .toList();
    }

    private Set<String> find(AssociationValue association) {
        return store.findSagas(TournamentSaga.class, association);
    }

    private Stream<TournamentSaga> load(AssociationValue association) {
        return find(association).stream()
                .map(id -> store.loadSaga(TournamentSaga.class, id))
                // It has ended since it was found.
                .filter(Objects::nonNull)
                .map(SagaStore.Entry::saga);
    }
}
