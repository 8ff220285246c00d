/** Reading the leaderboards and players' records. */
@NullMarked
package dev.noughts.query.leaderboard;

import org.jspecify.annotations.NullMarked;
