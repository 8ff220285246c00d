package dev.noughts.kernel.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentEnded;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tournament after {@code version} events.
 *
 * @param rounds those that have begun
 */
public record TournamentState(
        TournamentCreated created,
        int version,
        Field field,
        @Nullable TournamentStarted start,
        List<Round> rounds,
        @Nullable TournamentEnded end,
        Instant updatedAt) {

    /**
     * Folds one event into a tournament, or begins one when {@code before} is null.
     *
     * @throws IllegalEvent if the rules could not have produced this event here
     */
    public static TournamentState evolve(@Nullable TournamentState before, TournamentEvent event) {
        if (before != null) {
            return new TournamentFold(before).after(event);
        }
        if (event instanceof TournamentCreated created) {
            return new TournamentState(created, 1, Field.EMPTY, null, List.of(), null, created.at());
        }
        throw new IllegalEvent("A tournament begins with TournamentCreated.");
    }

    public TournamentId id() {
        return created.tournament();
    }

    public Terms terms() {
        return created.terms();
    }

    public TournamentStatus status() {
        if (end == null) {
            return start == null ? TournamentStatus.OPEN : TournamentStatus.PLAYING;
        }
        return end instanceof TournamentFinished ? TournamentStatus.FINISHED : TournamentStatus.CANCELLED;
    }

    public boolean isOver() {
        return end != null;
    }

    /** How many rounds it is to have, once that is known. */
    public @Nullable Integer plannedRounds() {
        return start == null ? terms().rounds() : Integer.valueOf(start.rounds());
    }

    /** The players in the order drawn at the start, with those who have left since. */
    public List<PlayerId> draw() {
        return requireNonNull(start).draw();
    }

    /** The latest round that has begun. */
    public Round round() {
        return rounds.get(rounds.size() - 1);
    }

    /** Whether it is under way with no game to wait for. Between commits, that is a manual one that waits for its organiser. */
    public boolean isBetweenRounds() {
        return status() == TournamentStatus.PLAYING && (rounds.isEmpty() || round().isOver());
    }
}
