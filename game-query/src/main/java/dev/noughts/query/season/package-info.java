/** Seasons, whose leaderboards repetition cannot win. */
@NullMarked
package dev.noughts.query.season;

import org.jspecify.annotations.NullMarked;
