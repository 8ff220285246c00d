/** Starting games. A quick match's id is derived, so the log settles every race. */
@NullMarked
package dev.noughts.command.lobby;

import org.jspecify.annotations.NullMarked;
