package dev.noughts.command.game;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.ExpireGame;
import dev.noughts.kernel.command.ExpireSeek;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.MatchPlayer;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.rules.Arranging;
import dev.noughts.kernel.rules.Expiry;
import dev.noughts.kernel.rules.Leaving;
import dev.noughts.kernel.rules.Moves;
import dev.noughts.kernel.rules.Seating;
import java.time.InstantSource;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The aggregate. The rules decide and the fold evolves; this class only connects them to Axon. */
final class Game {
    @AggregateIdentifier
    private @Nullable GameId gameId;

    private @Nullable GameState state;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    Outcome handle(StartGame command, InstantSource clock, Pairings pairings) {
        if (command.opponent() instanceof Opponent.Invited invited) {
            pairings.require(command.host(), invited.player());
        }
        return new Outcome(apply(Seating.start(command, clock.instant())).game(), Outcome.Effect.CREATED);
    }

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    Outcome handle(ArrangeGame command, InstantSource clock) {
        return new Outcome(apply(Arranging.arrange(command, clock.instant())).game(), Outcome.Effect.CREATED);
    }

    @CommandHandler
    Outcome handle(CancelGame command, InstantSource clock) {
        return apply(Arranging.cancel(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(JoinGame command, InstantSource clock, Pairings pairings) {
        if (state().hasFreeSeat()) {
            pairings.require(state().start().host(), command.player());
        }
        return apply(Seating.join(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(MatchPlayer command, InstantSource clock) {
        return apply(Seating.match(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(ClaimSquare command, InstantSource clock, UptimeSource uptime) {
        return apply(Moves.claim(state(), command, clock.instant(), uptime::soFar));
    }

    @CommandHandler
    Outcome handle(Resign command, InstantSource clock) {
        return apply(Leaving.resign(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(AbortGame command, InstantSource clock) {
        return apply(Leaving.abort(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(Withdraw command, InstantSource clock) {
        return apply(Leaving.withdraw(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(ExpireGame command, InstantSource clock) {
        return apply(Expiry.expire(state(), command, clock.instant()));
    }

    @CommandHandler
    Outcome handle(ExpireSeek command, InstantSource clock) {
        return apply(Expiry.expireSeek(state(), command, clock.instant()));
    }

    @EventSourcingHandler
    void on(GameEvent event) {
        gameId = event.gameId();
        state = GameState.evolve(state, event);
    }

    private Outcome apply(GameEvent event) {
        return apply(List.of(event));
    }

    private Outcome apply(List<GameEvent> events) {
        events.forEach(AggregateLifecycle::apply);
        // Whichever command fills the last seat, the opening is committed with it.
        Moves.opening(state()).forEach(AggregateLifecycle::apply);
        return new Outcome(state(), Outcome.Effect.CHANGED);
    }

    GameState state() {
        return requireNonNull(state);
    }

    @Override
    public String toString() {
        return "Game " + gameId;
    }
}
