/** Every game's events, and every result, in the log's order. */
@NullMarked
package dev.noughts.query.feed;

import org.jspecify.annotations.NullMarked;
