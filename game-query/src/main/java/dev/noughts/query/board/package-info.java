/** Each game as it stands. */
@NullMarked
package dev.noughts.query.board;

import org.jspecify.annotations.NullMarked;
