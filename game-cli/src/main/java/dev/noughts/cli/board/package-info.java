/** A game on the screen: the board, the names of squares, and what happened in words. */
@NullMarked
package dev.noughts.cli.board;

import org.jspecify.annotations.NullMarked;
