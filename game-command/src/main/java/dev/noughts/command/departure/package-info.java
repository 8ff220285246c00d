/** A deleted player's games. */
@NullMarked
package dev.noughts.command.departure;

import org.jspecify.annotations.NullMarked;
