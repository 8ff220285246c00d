package dev.noughts.faults.evidence;

/** A line of a tournament's standings. */
public record Placed(
        int rank, String player, double points, double tieBreak, int wins, int ties, int losses, boolean withdrawn) {}
