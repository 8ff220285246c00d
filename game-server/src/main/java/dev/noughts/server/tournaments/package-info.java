/** The routes of tournaments. */
@NullMarked
package dev.noughts.server.tournaments;

import org.jspecify.annotations.NullMarked;
