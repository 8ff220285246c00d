/** Tables of players and of games. */
@NullMarked
package dev.noughts.cli.lists;

import org.jspecify.annotations.NullMarked;
