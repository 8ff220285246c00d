/** Runs clients together, flat out or on a schedule, and keeps count. */
@NullMarked
package dev.noughts.load.drive;

import org.jspecify.annotations.NullMarked;
