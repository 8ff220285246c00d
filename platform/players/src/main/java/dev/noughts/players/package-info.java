/** Names and tokens. They live in an ordinary table, so they can change or go while the log stays as it is. */
@NullMarked
package dev.noughts.players;

import org.jspecify.annotations.NullMarked;
