package dev.noughts.faults.evidence;

import java.util.List;
import java.util.Map;

/**
 * The view tables at one position of the log. One is taken before each rebuild, which would otherwise repair a wrong
 * count before anyone had seen it.
 */
public record Checkpoint(int position, long eventsInGames, Map<String, List<Line>> boards) {}
