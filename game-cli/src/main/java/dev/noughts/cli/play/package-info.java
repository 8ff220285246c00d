/** Playing: setting a game up, taking turns, and playing again. */
@NullMarked
package dev.noughts.cli.play;

import org.jspecify.annotations.NullMarked;
