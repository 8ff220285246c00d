/** Timeouts and expiry: an indexed time per unfinished game, and a sweeper. The aggregate decides. */
@NullMarked
package dev.noughts.command.clock;

import org.jspecify.annotations.NullMarked;
