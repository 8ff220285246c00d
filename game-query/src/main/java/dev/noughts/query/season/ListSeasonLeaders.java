package dev.noughts.query.season;

import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Ranking;

/** A page of one of a season's boards. */
public record ListSeasonLeaders(Ranking ranking) implements Query<Ranking.Page> {}
