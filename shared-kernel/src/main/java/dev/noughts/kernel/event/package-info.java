/** What has happened in a game. These shapes are stored for ever: see docs/events.md before changing one. */
@NullMarked
package dev.noughts.kernel.event;

import org.jspecify.annotations.NullMarked;
