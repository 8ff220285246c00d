/** Bringing two players together. Ids are derived, so the log settles every race. */
@NullMarked
package dev.noughts.command.lobby;

import org.jspecify.annotations.NullMarked;
