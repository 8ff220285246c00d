/** HTTP, and a TCP proxy that breaks connections on demand. Loopback only. */
@NullMarked
package dev.noughts.faults.wire;

import org.jspecify.annotations.NullMarked;
