/** A leaderboard for each tag of arranged games. */
@NullMarked
package dev.noughts.query.tag;

import org.jspecify.annotations.NullMarked;
