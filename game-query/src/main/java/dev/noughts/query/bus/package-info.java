/** Axon's query bus, and the connections that its handlers share. */
@NullMarked
package dev.noughts.query.bus;

import org.jspecify.annotations.NullMarked;
