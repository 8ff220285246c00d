package dev.noughts.command.computer;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.axon.Batch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.axonframework.messaging.unitofwork.BatchingUnitOfWork;
import org.axonframework.messaging.unitofwork.CurrentUnitOfWork;
import org.axonframework.modelling.saga.AssociationValue;
import org.axonframework.modelling.saga.AssociationValues;
import org.axonframework.modelling.saga.repository.SagaStore;
import org.jspecify.annotations.Nullable;

/**
 * Axon's saga store, with one read and one write per batch where {@code JdbcSagaStore} has several per event. It keeps
 * nothing between batches, so there is no cache to go stale after a rollback or a takeover.
 */
record BatchSagaStore(SagaTable table) implements SagaStore<ComputerSaga> {

    private static final class Sagas {
        final Map<String, String> idByGame = new HashMap<>();
        final Map<String, ComputerSeat> stored = new HashMap<>();
        final List<SagaTable.Row> changed = new ArrayList<>();
        final List<GameId> ended = new ArrayList<>();
    }

    private record Loaded<S>(S saga, Set<AssociationValue> associationValues) implements Entry<S> {}

    @Override
    public Set<String> findSagas(Class<? extends ComputerSaga> type, AssociationValue game) {
        String id = batch().idByGame.get(game.getValue());
        return id == null ? Set.of() : Set.of(id);
    }

    @Override
    public <S extends ComputerSaga> @Nullable Entry<S> loadSaga(Class<S> type, String id) {
        ComputerSeat seat = batch().stored.get(id);
        if (seat == null) {
            return null;
        }
        AssociationValue game =
                new AssociationValue(ComputerSaga.ASSOCIATION, seat.game().toString());
        return new Loaded<>(type.cast(new ComputerSaga(seat)), Set.of(game));
    }

    @Override
    public void insertSaga(
            Class<? extends ComputerSaga> type, String id, ComputerSaga saga, Set<AssociationValue> game) {
        batch().changed.add(new SagaTable.Row(id, saga.seat()));
    }

    @Override
    public void updateSaga(Class<? extends ComputerSaga> type, String id, ComputerSaga saga, AssociationValues game) {
        batch().changed.add(new SagaTable.Row(id, saga.seat()));
    }

    @Override
    public void deleteSaga(Class<? extends ComputerSaga> type, String id, Set<AssociationValue> game) {
        batch().ended.add(requireNonNull(batch().stored.get(id)).game());
    }

    private Sagas batch() {
        return Batch.resource("sagas", this::read, sagas -> {
            table.save(SagaTable.NAME, sagas.changed);
            table.delete(sagas.ended);
        });
    }

    private Sagas read() {
        Set<GameId> games = ((BatchingUnitOfWork<?>) CurrentUnitOfWork.get())
                .getMessages().stream()
                        .map(message -> ((GameEvent) message.getPayload()).gameId())
                        .collect(Collectors.toSet());
        Sagas sagas = new Sagas();
        for (SagaTable.Row row : table.of(games)) {
            sagas.idByGame.put(row.seat().game().toString(), row.saga());
            sagas.stored.put(row.saga(), row.seat());
        }
        return sagas;
    }
}
