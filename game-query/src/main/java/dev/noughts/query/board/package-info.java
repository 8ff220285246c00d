/** Each game as it stands, and as it stood after each of its events. */
@NullMarked
package dev.noughts.query.board;

import org.jspecify.annotations.NullMarked;
