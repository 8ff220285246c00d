/** The leaderboard's route. */
@NullMarked
package dev.noughts.server.leaderboard;

import org.jspecify.annotations.NullMarked;
