/** The database, and the log on it. */
@NullMarked
package dev.noughts.server.store;

import org.jspecify.annotations.NullMarked;
