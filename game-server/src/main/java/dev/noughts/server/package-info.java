/** The application: HTTP in front of the two sides, players and their tokens, and the database under it all. */
@NullMarked
package dev.noughts.server;

import org.jspecify.annotations.NullMarked;
