/** Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Plain Java. */
@NullMarked
package dev.noughts.query.rating.glicko;

import org.jspecify.annotations.NullMarked;
