/** From a class list to players with tokens in a tournament. */
@NullMarked
package dev.noughts.cli.enrol;

import org.jspecify.annotations.NullMarked;
