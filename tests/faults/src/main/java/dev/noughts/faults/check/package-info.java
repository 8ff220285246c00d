/** The checker, with rules, tallies and ratings of its own, written from the API's description. */
@NullMarked
package dev.noughts.faults.check;

import org.jspecify.annotations.NullMarked;
