/** Who meets whom in a round. */
@NullMarked
package dev.noughts.kernel.tournament.pairing;

import org.jspecify.annotations.NullMarked;
