package dev.noughts.command.tournament;

import dev.noughts.kernel.tournament.TournamentState;

/** The tournament after a successful command, and whether that command created it. */
public record TournamentOutcome(TournamentState tournament, boolean isNew) {}
