/** Whose games are whose. */
@NullMarked
package dev.noughts.query.playergames;

import org.jspecify.annotations.NullMarked;
