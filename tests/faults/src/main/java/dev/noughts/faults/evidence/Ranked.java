package dev.noughts.faults.evidence;

/** A leaderboard's entry, as served. */
public record Ranked(int rank, boolean provisional, Line line) {}
