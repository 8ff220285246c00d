/** A game's state: the one fold of its events that the aggregate, the views, replay and the client share. */
@NullMarked
package dev.noughts.kernel.game;

import org.jspecify.annotations.NullMarked;
