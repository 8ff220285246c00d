/** The routes that void games and ban players. */
@NullMarked
package dev.noughts.server.moderation;

import org.jspecify.annotations.NullMarked;
