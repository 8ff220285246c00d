/** What a tournament is asked. */
@NullMarked
package dev.noughts.kernel.tournament.command;

import org.jspecify.annotations.NullMarked;
