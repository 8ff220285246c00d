/** The expert level as a Gomocup engine. */
@NullMarked
package dev.noughts.cli.gomocup.brain;

import org.jspecify.annotations.NullMarked;
