/** Clients that play whole games and check every answer. */
@NullMarked
package dev.noughts.load.games;

import org.jspecify.annotations.NullMarked;
