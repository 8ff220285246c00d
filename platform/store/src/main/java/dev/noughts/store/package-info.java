/** The database, and the log on it. */
@NullMarked
package dev.noughts.store;

import org.jspecify.annotations.NullMarked;
