/** Voiding games and banning players. */
@NullMarked
package dev.noughts.command.moderation;

import org.jspecify.annotations.NullMarked;
