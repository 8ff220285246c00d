/** Plays a bot's games on a server with a Gomocup engine. */
@NullMarked
package dev.noughts.cli.gomocup.bot;

import org.jspecify.annotations.NullMarked;
