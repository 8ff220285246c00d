/** Wins, ties and losses: of all time, of each week, and among a host's guests. */
@NullMarked
package dev.noughts.query.leaderboard;

import org.jspecify.annotations.NullMarked;
