/** Tournaments: their lists, tables, pairings and logs. */
@NullMarked
package dev.noughts.query.tournament;

import org.jspecify.annotations.NullMarked;
