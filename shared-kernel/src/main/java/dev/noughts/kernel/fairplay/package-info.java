/** What operators do to keep the leaderboards fair: seasons, voids and bans. Each has streams of its own. */
@NullMarked
package dev.noughts.kernel.fairplay;

import org.jspecify.annotations.NullMarked;
