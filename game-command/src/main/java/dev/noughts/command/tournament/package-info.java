/** The Tournament aggregate, and the saga that plays its games. */
@NullMarked
package dev.noughts.command.tournament;

import org.jspecify.annotations.NullMarked;
