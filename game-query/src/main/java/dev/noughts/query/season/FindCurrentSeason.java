package dev.noughts.query.season;

import dev.noughts.query.bus.Query;

/** The number of the season under way. */
public record FindCurrentSeason() implements Query<Integer> {}
