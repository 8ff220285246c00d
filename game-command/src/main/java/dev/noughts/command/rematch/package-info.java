/** A finished game's follow-up. */
@NullMarked
package dev.noughts.command.rematch;

import org.jspecify.annotations.NullMarked;
