/** The WebSocket: a second way into the commands and streams of HTTP, which decides nothing by itself. */
@NullMarked
package dev.noughts.server.socket;

import org.jspecify.annotations.NullMarked;
