/** A clock for the whole game. */
@NullMarked
package dev.noughts.kernel.clock;

import org.jspecify.annotations.NullMarked;
