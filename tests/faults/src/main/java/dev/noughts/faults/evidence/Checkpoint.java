package dev.noughts.faults.evidence;

import java.util.List;
import java.util.Map;

/**
 * One view's tables at its position in the log. One is taken before each rebuild, which would otherwise repair a wrong
 * count before anyone had seen it.
 *
 * @param later whether it is the view of the {@link Boards#isLater later boards}, which holds no games
 */
public record Checkpoint(boolean later, int position, long eventsInGames, Map<String, List<Line>> boards) {}
