package dev.noughts.faults.evidence;

import java.util.List;
import java.util.Map;

/** What the API serves once the dust has settled: games, seasons, leaderboards, head-to-heads and tournaments. */
public record Views(
        List<GameView> games,
        Map<String, Aftermath> aftermaths,
        List<String> seasons,
        Map<String, List<Ranked>> boards,
        Map<String, List<Line>> versus,
        List<Bulletin> tournaments) {}
