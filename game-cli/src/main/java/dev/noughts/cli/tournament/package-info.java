/** Organising, entering and following a tournament. */
@NullMarked
package dev.noughts.cli.tournament;

import org.jspecify.annotations.NullMarked;
