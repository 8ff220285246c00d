/** Counting results: tallies, ratings, and the scores that ranks come from. */
@NullMarked
package dev.noughts.query.standing;

import org.jspecify.annotations.NullMarked;
