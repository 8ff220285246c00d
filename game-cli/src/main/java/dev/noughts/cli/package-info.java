/** The terminal client: the command line, and how its errors become exit codes. */
@NullMarked
package dev.noughts.cli;

import org.jspecify.annotations.NullMarked;
