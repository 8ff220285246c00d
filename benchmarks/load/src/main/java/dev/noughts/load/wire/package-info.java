/** Just enough HTTP and WebSocket, on plain sockets, to leave the processor to the system being measured. */
@NullMarked
package dev.noughts.load.wire;

import org.jspecify.annotations.NullMarked;
