/** The computer's side of a game: a saga notes what is owed, and pools of threads play it. */
@NullMarked
package dev.noughts.command.computer;

import org.jspecify.annotations.NullMarked;
