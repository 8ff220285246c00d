package dev.noughts.faults.evidence;

import java.util.List;
import java.util.Map;

/** What the API serves once the dust has settled: every game, the leaderboards, and each person's head-to-heads. */
public record Views(List<GameView> games, Map<String, List<Ranked>> boards, Map<String, List<Line>> versus) {}
