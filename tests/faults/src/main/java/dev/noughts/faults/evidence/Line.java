package dev.noughts.faults.evidence;

import java.util.List;

/** A player's line on a leaderboard, or against one opponent. Only boards of ratings use the last two. */
public record Line(String player, int wins, int ties, int losses, double rating, double deviation) {
    public List<Integer> tally() {
        return List.of(wins, ties, losses);
    }

    public boolean isBlank() {
        return tally().equals(List.of(0, 0, 0));
    }
}
