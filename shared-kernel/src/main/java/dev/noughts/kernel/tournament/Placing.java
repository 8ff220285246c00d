package dev.noughts.kernel.tournament;

import dev.noughts.kernel.identity.PlayerId;

/** A line of a tournament's table. Points come in halves and tie-breaks in quarters, which a double holds exactly. */
public record Placing(
        int rank, PlayerId player, double points, double tieBreak, int wins, int ties, int losses, boolean withdrawn) {}
