/** Reading games: as they stand, in lists, and from the log alone. */
@NullMarked
package dev.noughts.query.games;

import org.jspecify.annotations.NullMarked;
