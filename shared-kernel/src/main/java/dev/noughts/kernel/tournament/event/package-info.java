/** The facts in a tournament's log. */
@NullMarked
package dev.noughts.kernel.tournament.event;

import org.jspecify.annotations.NullMarked;
