/** Turns rounds of figures into a table, and holds them against their targets. */
@NullMarked
package dev.noughts.load.report;

import org.jspecify.annotations.NullMarked;
