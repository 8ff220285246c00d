package dev.noughts.command.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.command.TournamentCommand.CancelTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.CreateTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.DropPlayer;
import dev.noughts.kernel.tournament.command.TournamentCommand.JoinTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.LeaveTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.RemoveEntrant;
import dev.noughts.kernel.tournament.command.TournamentCommand.ScoreGame;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartNextRound;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.pairing.Matching;
import dev.noughts.kernel.tournament.rules.Entries;
import dev.noughts.kernel.tournament.rules.Rounds;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The aggregate. The rules decide and the fold evolves; this class only connects them to Axon. */
final class Tournament {
    @AggregateIdentifier
    private @Nullable TournamentId id;

    private @Nullable TournamentState state;

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    TournamentOutcome handle(CreateTournament command, InstantSource clock) {
        Entries.create(command, clock.instant()).forEach(AggregateLifecycle::apply);
        return new TournamentOutcome(state(), true);
    }

    @CommandHandler
    TournamentOutcome handle(JoinTournament command, InstantSource clock, Matching matching) {
        return apply(Entries.join(state(), command, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(LeaveTournament command, InstantSource clock, Matching matching) {
        return apply(Entries.withdraw(state(), command, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(RemoveEntrant command, InstantSource clock, Matching matching) {
        return apply(Entries.remove(state(), command, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(DropPlayer command, InstantSource clock, Matching matching) {
        return apply(Entries.drop(state(), command, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(CancelTournament command, InstantSource clock, Matching matching) {
        return apply(Entries.cancel(state(), command, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(StartTournament command, InstantSource clock, Matching matching) {
        return apply(Rounds.start(state(), command, ThreadLocalRandom.current(), clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(StartNextRound command, InstantSource clock, Matching matching) {
        return apply(Rounds.next(state(), command, matching, clock.instant()), matching);
    }

    @CommandHandler
    TournamentOutcome handle(ScoreGame command, InstantSource clock, Matching matching) {
        return apply(Rounds.score(state(), command, clock.instant()), matching);
    }

    @EventSourcingHandler
    void on(TournamentEvent event) {
        id = event.tournament();
        state = TournamentState.evolve(state, event);
    }

    /** All that follows from an event is in its commit, so no crash can leave a round half begun. */
    private TournamentOutcome apply(TournamentEvent decided, Matching matching) {
        List<TournamentEvent> events = List.of(decided);
        while (!events.isEmpty()) {
            events.forEach(AggregateLifecycle::apply);
            events = Rounds.whatFollows(state(), matching, decided.at());
        }
        return new TournamentOutcome(state(), false);
    }

    TournamentState state() {
        return requireNonNull(state);
    }

    @Override
    public String toString() {
        return "Tournament " + id;
    }
}
