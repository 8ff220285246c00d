/** A deleted or banned player's games. */
@NullMarked
package dev.noughts.command.departure;

import org.jspecify.annotations.NullMarked;
