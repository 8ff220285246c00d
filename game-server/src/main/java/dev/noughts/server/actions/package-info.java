/** Records what admin routes change, and lists it. */
@NullMarked
package dev.noughts.server.actions;

import org.jspecify.annotations.NullMarked;
