/** Who plays, and which game is meant. */
@NullMarked
package dev.noughts.kernel.identity;

import org.jspecify.annotations.NullMarked;
