/** Measures the engine against opponents and a checker that share no code with it. */
@NullMarked
package dev.noughts.engine;

import org.jspecify.annotations.NullMarked;
