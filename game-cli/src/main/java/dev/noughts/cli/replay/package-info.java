/** Games told or converted: live, from the server's log, or from a file of events or records. */
@NullMarked
package dev.noughts.cli.replay;

import org.jspecify.annotations.NullMarked;
