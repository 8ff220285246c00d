/** Clients that play, watch and browse through the API, and record what they are told. */
@NullMarked
package dev.noughts.faults.play;

import org.jspecify.annotations.NullMarked;
