package dev.noughts.faults.evidence;

import java.util.List;

/** A tournament with its standings and its pairings, less the byes. */
public record Bulletin(String id, int version, String status, int round, List<Placed> standings, List<Bout> bouts) {}
