/** A tournament and a command in, events or a refusal out. */
@NullMarked
package dev.noughts.kernel.tournament.rules;

import org.jspecify.annotations.NullMarked;
