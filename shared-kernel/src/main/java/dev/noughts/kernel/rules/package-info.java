/** Decisions: a game and a command give events, or a refusal. Time is passed in. */
@NullMarked
package dev.noughts.kernel.rules;

import org.jspecify.annotations.NullMarked;
