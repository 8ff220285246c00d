/** Axon's command bus, its interceptors and its repositories. It knows no game. */
@NullMarked
package dev.noughts.command.bus;

import org.jspecify.annotations.NullMarked;
