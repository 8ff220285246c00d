package dev.noughts.command.moderation;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.InstantSource;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The aggregate of a voided game. Its stream begins once, which is all that keeps a result from being taken back twice. */
final class Voiding {
    @AggregateIdentifier
    private @Nullable UUID stream;

    private @Nullable GameId game;

    record VoidGame(
            GameId game,
            @Nullable RatingChanges takenBack,
            @Nullable PlayerId ban,
            Attribution by) {}

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    GameId handle(VoidGame command, InstantSource clock) {
        AggregateLifecycle.apply(
                new GameVoided(command.game(), clock.instant(), command.takenBack(), command.ban(), command.by()));
        return game();
    }

    @EventSourcingHandler
    void on(GameVoided event) {
        stream = event.stream();
        game = event.game();
    }

    GameId game() {
        return requireNonNull(game);
    }

    @Override
    public String toString() {
        return "Voiding " + stream;
    }
}
