/** One game and its history, never older than a command that any node has answered. */
@NullMarked
package dev.noughts.query.replay;

import org.jspecify.annotations.NullMarked;
