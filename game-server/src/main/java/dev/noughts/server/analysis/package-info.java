/** The engine's opinion of a position or a game. */
@NullMarked
package dev.noughts.server.analysis;

import org.jspecify.annotations.NullMarked;
