/** The public API's games, players and analyses, as the client sees them. */
@NullMarked
package dev.noughts.cli.api;

import org.jspecify.annotations.NullMarked;
