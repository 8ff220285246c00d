package dev.noughts.faults.evidence;

import java.util.List;
import java.util.Map;

/** What the API serves once the dust has settled: every game, the seasons' names, the leaderboards and head-to-heads. */
public record Views(
        List<GameView> games,
        Map<String, Aftermath> aftermaths,
        List<String> seasons,
        Map<String, List<Ranked>> boards,
        Map<String, List<Line>> versus) {}
