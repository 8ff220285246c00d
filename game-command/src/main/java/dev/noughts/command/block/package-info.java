/** What a block does to games. Blocks are not in the log, so no version check settles their races. */
@NullMarked
package dev.noughts.command.block;

import org.jspecify.annotations.NullMarked;
