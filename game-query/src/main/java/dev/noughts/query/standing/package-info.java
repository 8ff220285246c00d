/** The ranked lines that leaderboards and ratings are both kept as. */
@NullMarked
package dev.noughts.query.standing;

import org.jspecify.annotations.NullMarked;
