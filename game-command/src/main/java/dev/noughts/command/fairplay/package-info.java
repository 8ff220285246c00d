/** The stored form of seasons, voids and bans. */
@NullMarked
package dev.noughts.command.fairplay;

import org.jspecify.annotations.NullMarked;
