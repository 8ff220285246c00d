/** Reads bodies and writes answers without ever holding a thread for a slow client. */
@NullMarked
package dev.noughts.server.wire;

import org.jspecify.annotations.NullMarked;
