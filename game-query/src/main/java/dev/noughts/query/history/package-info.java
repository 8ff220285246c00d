/** What each game did to its players' all-time ratings. */
@NullMarked
package dev.noughts.query.history;

import org.jspecify.annotations.NullMarked;
