/** Writes a large store straight into the database. */
@NullMarked
package dev.noughts.load.store;

import org.jspecify.annotations.NullMarked;
