/** Games told from their events: live, from the server's log, or from a saved file. */
@NullMarked
package dev.noughts.cli.replay;

import org.jspecify.annotations.NullMarked;
