package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.TournamentState;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The conditions that several commands share. */
final class TournamentChecks {
    private TournamentChecks() {}

    static void organises(TournamentState state, @Nullable PlayerId by) {
        if (by != null && !by.equals(state.created().organiser())) {
            throw FORBIDDEN.because("Only the organiser of this tournament can do that.");
        }
    }

    static void goesOn(TournamentState state, @Nullable Integer expected) {
        if (expected != null && expected != state.version()) {
            throw VERSION_CONFLICT.because(
                    "The tournament is at version " + state.version() + ", not " + expected
                            + ". Read it again, then decide.",
                    Map.of("version", state.version()));
        }
        if (state.isOver()) {
            throw TOURNAMENT_OVER.because("This tournament is " + Words.of(state.status()) + ".");
        }
    }
}
