/** Files for spreadsheets. */
@NullMarked
package dev.noughts.server.csv;

import org.jspecify.annotations.NullMarked;
