/** What clients saw and what the store holds, as plain values. */
@NullMarked
package dev.noughts.faults.evidence;

import org.jspecify.annotations.NullMarked;
