package dev.noughts.command.game;

import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.GameCommand;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import dev.noughts.log.KeyUsed;
import dev.noughts.log.LogEntry;
import dev.noughts.log.LogUnavailable;
import dev.noughts.log.RequestKey;
import dev.noughts.log.StreamMoved;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.commandhandling.gateway.CommandGateway;
import org.axonframework.common.lock.LockAcquisitionFailedException;
import org.axonframework.messaging.MetaData;
import org.axonframework.modelling.command.AggregateNotFoundException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sends commands to the aggregate, and makes sure that each is decided on the game as it really stands. */
@Component
public final class Games {
    private static final int MOST_CONFLICTS = 20;

    private final CommandGateway gateway;
    private final GameCache cache;
    private final EventLog<GameEvent> log;
    private final MeterRegistry metrics;

    Games(CommandGateway gateway, GameCache cache, EventLog<GameEvent> log, MeterRegistry metrics) {
        this.gateway = gateway;
        this.cache = cache;
        this.log = log;
        this.metrics = metrics;
    }

    /**
     * The game after the command, once its events are committed.
     *
     * @throws StreamMoved if the command starts a game that exists already
     */
    public GameState send(GameCommand command, @Nullable RequestKey key) {
        return log.inOneEra(() -> {
            GameState game = (GameState) measured(command, key);
            if (game.isOver()) {
                // Whatever stays in the cache is copied by the garbage collector, while every request waits.
                cache.remove(game.id().toString());
            }
            return game;
        });
    }

    /** The game that a rematch would be; refused if this one allows none. */
    public StartGame propose(Rematch command) {
        return log.inOneEra(() -> (StartGame) measured(command, null));
    }

    /** The game as the log has it now. */
    public Optional<GameState> read(GameId id) {
        return GameState.of(
                log.stream(id.value(), 0).stream().map(LogEntry::event).toList());
    }

    private Object measured(GameCommand command, @Nullable RequestKey key) {
        long started = System.nanoTime();
        String outcome = "failed";
        try {
            Object result = decide(command, key);
            outcome = "accepted";
            return result;
        } catch (Refusal refusal) {
            outcome = refusal.code().code();
            throw refusal;
        } catch (KeyUsed | StreamMoved repeat) {
            outcome = "repeated";
            throw repeat;
        } finally {
            metrics.timer("noughts.commands", "command", command.getClass().getSimpleName(), "outcome", outcome)
                    .record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        }
    }

    // Any failure drops the game from Axon's cache, so the next attempt reads the log. That matters for refusals too:
    // another node may have moved the game on, and made legal what the cached copy forbids.
    private Object decide(GameCommand command, @Nullable RequestKey key) {
        MetaData metadata = key == null ? MetaData.emptyInstance() : MetaData.with(RequestKey.METADATA, key);
        if (command instanceof ExpireGame) {
            // Its "not yet" is neither an append nor a refusal, so nothing would show that the cached copy is stale.
            cache.remove(command.gameId().toString());
        }
        boolean refusedBefore = false;
        for (int conflicts = 0; conflicts < MOST_CONFLICTS; ) {
            try {
                return gateway.sendAndWait(new GenericCommandMessage<>(command, metadata));
            } catch (Refusal refusal) {
                if (refusedBefore) {
                    throw refusal;
                }
                refusedBefore = true;
            } catch (StreamMoved moved) {
                if (command instanceof StartGame) {
                    throw moved;
                }
                conflicts++;
            } catch (AggregateNotFoundException e) {
                throw command.gameId().notFound();
            } catch (LockAcquisitionFailedException e) {
                throw new LogUnavailable("A game's earlier command is still waiting for the database", e);
            }
        }
        throw new LogUnavailable("Game " + command.gameId() + " keeps changing", null);
    }
}
