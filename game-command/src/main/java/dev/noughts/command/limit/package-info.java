/** How many games and tournaments a player may have at once. */
@NullMarked
package dev.noughts.command.limit;

import org.jspecify.annotations.NullMarked;
