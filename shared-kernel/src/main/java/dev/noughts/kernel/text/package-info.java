/** How words, lists of squares and users' text are written outside Java. */
@NullMarked
package dev.noughts.kernel.text;

import org.jspecify.annotations.NullMarked;
