/** The engine's opinion of a position or a game. */
@NullMarked
package dev.noughts.query.analysis;

import org.jspecify.annotations.NullMarked;
