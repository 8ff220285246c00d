/** The routes for playing and reading games. */
@NullMarked
package dev.noughts.server.games;

import org.jspecify.annotations.NullMarked;
