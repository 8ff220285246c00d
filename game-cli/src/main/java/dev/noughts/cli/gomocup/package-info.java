/** What both ends of the Gomocup protocol share: its lines and its coordinates. */
@NullMarked
package dev.noughts.cli.gomocup;

import org.jspecify.annotations.NullMarked;
