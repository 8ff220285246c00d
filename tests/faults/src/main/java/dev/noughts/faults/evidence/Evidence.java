package dev.noughts.faults.evidence;

import java.util.List;

/** All that the checker is given. {@code log} is in the order of its positions, of which {@code head} is the last. */
public record Evidence(
        History history, List<Event> log, long head, Views views, List<String> printed, List<String> secrets) {}
