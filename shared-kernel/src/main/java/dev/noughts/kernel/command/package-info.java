/** What can be asked of a game. */
@NullMarked
package dev.noughts.kernel.command;

import org.jspecify.annotations.NullMarked;
