/** How fixed words are spelled outside Java. */
@NullMarked
package dev.noughts.kernel.text;

import org.jspecify.annotations.NullMarked;
