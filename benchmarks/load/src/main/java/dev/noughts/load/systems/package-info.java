/** Starts and stops what is measured: PostgreSQL, Noughts and the baselines, all on loopback. */
@NullMarked
package dev.noughts.load.systems;

import org.jspecify.annotations.NullMarked;
