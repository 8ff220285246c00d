/** The measurements, each a few rows of the table. */
@NullMarked
package dev.noughts.load.sections;

import org.jspecify.annotations.NullMarked;
