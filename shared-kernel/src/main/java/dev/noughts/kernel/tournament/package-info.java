/** A tournament as its events leave it, and its table. */
@NullMarked
package dev.noughts.kernel.tournament;

import org.jspecify.annotations.NullMarked;
