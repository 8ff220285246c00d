/** Answers that wait, and streams. Neither holds a thread or a database connection. */
@NullMarked
package dev.noughts.server.live;

import org.jspecify.annotations.NullMarked;
