/** The routes of leaderboards, seasons and rating histories. */
@NullMarked
package dev.noughts.server.leaderboard;

import org.jspecify.annotations.NullMarked;
