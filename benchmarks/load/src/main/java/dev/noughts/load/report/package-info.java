/** Turns rounds of figures into a table. */
@NullMarked
package dev.noughts.load.report;

import org.jspecify.annotations.NullMarked;
