/** The Game aggregate, and the way to it. */
@NullMarked
package dev.noughts.command.game;

import org.jspecify.annotations.NullMarked;
