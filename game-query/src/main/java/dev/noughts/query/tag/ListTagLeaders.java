package dev.noughts.query.tag;

import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Ranking;

/** A page of a tag's board. */
public record ListTagLeaders(Ranking ranking) implements Query<Ranking.Page> {}
