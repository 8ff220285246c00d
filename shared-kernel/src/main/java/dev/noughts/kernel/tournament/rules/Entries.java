package dev.noughts.kernel.tournament.rules;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_FULL;
import static dev.noughts.kernel.refusal.RefusalCode.TOURNAMENT_STARTED;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.command.TournamentCommand.CancelTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.CreateTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.DropPlayer;
import dev.noughts.kernel.tournament.command.TournamentCommand.JoinTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.LeaveTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.RemoveEntrant;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCancelled;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Who gets into a tournament, and the ways out of it. */
public final class Entries {
    // Joining and withdrawing in turn could otherwise make a log of any length.
    private static final int MOST_CHANGES_OF_ENTRY = 5000;
    // So that one player cannot use those up and shut everyone else out.
    private static final int MOST_ENTRIES_OF_ONE = 10;

    private Entries() {}

    public static List<TournamentEvent> create(CreateTournament command, Instant now) {
        Terms terms = command.terms();
        requireRoom(terms.format(), command.entrants().size());
        // Nobody can join later, so it could never start.
        if (command.organiser() == null) {
            Rounds.count(terms, command.entrants().size());
        }
        List<TournamentEvent> events = new ArrayList<>();
        events.add(new TournamentCreated(command.tournament(), now, terms, command.organiser()));
        Set<PlayerId> entered = new HashSet<>();
        for (PlayerId player : command.entrants()) {
            if (!entered.add(player)) {
                throw INVALID_REQUEST.because(player + " is entered twice. Name each player once.");
            }
            events.add(new PlayerEntered(command.tournament(), now, player));
        }
        return events;
    }

    public static PlayerEntered join(TournamentState state, JoinTournament command, Instant now) {
        PlayerId player = command.player();
        if (state.field().isIn(player)) {
            throw ALREADY_SEATED.because("You are in this tournament already.");
        }
        if (state.created().organiser() == null) {
            throw FORBIDDEN.because("The players of this tournament were chosen for it, and nobody else can join.");
        }
        TournamentChecks.goesOn(state, command.expectedVersion());
        if (state.status() != TournamentStatus.OPEN) {
            throw TOURNAMENT_STARTED.because("This tournament has started, so it is too late to join. You can watch.");
        }
        if (state.field().hasLeft(player)) {
            throw FORBIDDEN.because("The organiser has removed you from this tournament.");
        }
        if (Collections.frequency(state.field().struckOff(), player) >= MOST_ENTRIES_OF_ONE) {
            throw FORBIDDEN.because(
                    "You have joined and left this tournament " + MOST_ENTRIES_OF_ONE + " times, which is the limit.");
        }
        requireRoom(state.terms().format(), state.field().entrants().size() + 1);
        if (state.version() > MOST_CHANGES_OF_ENTRY) {
            throw TOURNAMENT_FULL.because("Players have joined and left this tournament " + MOST_CHANGES_OF_ENTRY
                    + " times, which is the limit.");
        }
        return new PlayerEntered(state.id(), now, player);
    }

    public static PlayerLeft withdraw(TournamentState state, LeaveTournament command, Instant now) {
        TournamentChecks.goesOn(state, command.expectedVersion());
        if (!state.field().isIn(command.player())) {
            throw NOT_A_PLAYER.because("You are not in this tournament, or have left it already.");
        }
        return new PlayerLeft(state.id(), now, command.player(), Exit.WITHDREW);
    }

    public static PlayerLeft remove(TournamentState state, RemoveEntrant command, Instant now) {
        TournamentChecks.organises(state, command.by());
        TournamentChecks.goesOn(state, null);
        if (!state.field().isIn(command.player())) {
            throw NOT_FOUND.because("That player is not in this tournament, or has left it already.");
        }
        return new PlayerLeft(state.id(), now, command.player(), Exit.REMOVED);
    }

    /** A tournament that would wait for a lost organiser is cancelled. One that can finish by itself goes on. */
    public static TournamentEvent drop(TournamentState state, DropPlayer command, Instant now) {
        TournamentChecks.goesOn(state, null);
        boolean needsOrganiser = state.status() == TournamentStatus.OPEN
                || (state.terms().pace() == Terms.Pace.MANUAL && Rounds.hasRoundsLeft(state));
        if (needsOrganiser && command.player().equals(state.created().organiser())) {
            return new TournamentCancelled(state.id(), now);
        }
        if (!state.field().isIn(command.player())) {
            throw NOT_A_PLAYER.because("That player is not in this tournament.");
        }
        return new PlayerLeft(state.id(), now, command.player(), command.reason());
    }

    public static TournamentCancelled cancel(TournamentState state, CancelTournament command, Instant now) {
        TournamentChecks.organises(state, command.by());
        TournamentChecks.goesOn(state, command.expectedVersion());
        return new TournamentCancelled(state.id(), now);
    }

    public static void requireRoom(Terms.Format format, int players) {
        if (players > format.mostPlayers()) {
            throw TOURNAMENT_FULL.because(
                    "A " + Words.of(format) + " tournament takes at most " + format.mostPlayers() + " players.");
        }
    }
}
