package dev.noughts.faults.evidence;

import java.util.List;

/** The events that one spectator got for one game, over as many connections as it took. */
public record Watched(String game, List<Event> events, int connections) {}
