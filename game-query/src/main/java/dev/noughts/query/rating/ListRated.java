package dev.noughts.query.rating;

import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Ranking;

/** A page of a board of ratings. */
public record ListRated(Ranking ranking) implements Query<Ranking.Page> {}
