package dev.noughts.query.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.log.LogEntry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How far a tournament has come, without its players and games. Each stream can afford to keep one up to date.
 *
 * @param unscored how many games of the latest round have no result
 */
public record Summary(
        TournamentCreated created,
        int version,
        Instant updatedAt,
        TournamentStatus status,
        int round,
        @Nullable Integer rounds,
        int entrants,
        int unscored) {

    public static Summary of(TournamentState state) {
        long unscored = state.rounds().isEmpty()
                ? 0
                : state.round().fixtures().stream()
                        .filter(game -> !game.isScored())
                        .count();
        return new Summary(
                state.created(),
                state.version(),
                state.updatedAt(),
                state.status(),
                state.rounds().size(),
                state.plannedRounds(),
                state.field().entrants().size(),
                (int) unscored);
    }

    /** Takes it one event further, or begins it. The checking is left to {@link TournamentState#evolve}. */
    public static Summary after(@Nullable Summary before, LogEntry<TournamentEvent> entry) {
        return before == null
                ? of(TournamentState.evolve(null, entry.event()))
                : before.after(entry.event(), entry.version());
    }

    public boolean isOver() {
        return status.isOver();
    }

    /** Whether the next round waits for the organiser. */
    public boolean awaitsNext() {
        return status == TournamentStatus.PLAYING
                && created.terms().pace() == Terms.Pace.MANUAL
                && unscored == 0
                && round > 0
                && round < requireNonNull(rounds);
    }

    private Summary after(TournamentEvent event, int reached) {
        TournamentStatus stage = status;
        Integer planned = rounds;
        int begun = round;
        int players = entrants;
        int open = unscored;
        switch (TournamentEvent.Type.of(event)) {
            case TOURNAMENT_CREATED, GAME_SCHEDULED -> {}
            case PLAYER_ENTERED -> players++;
            case PLAYER_LEFT -> players -= status == TournamentStatus.OPEN ? 1 : 0;
            case TOURNAMENT_STARTED -> {
                stage = TournamentStatus.PLAYING;
                planned = ((TournamentStarted) event).rounds();
            }
            case ROUND_STARTED -> {
                begun++;
                open = ((RoundStarted) event).pairings().size()
                        * created.terms().games();
            }
            case GAME_SCORED -> open--;
            case TOURNAMENT_FINISHED -> stage = TournamentStatus.FINISHED;
            case TOURNAMENT_CANCELLED -> stage = TournamentStatus.CANCELLED;
        }
        return new Summary(created, reached, event.at(), stage, begun, planned, players, open);
    }
}
