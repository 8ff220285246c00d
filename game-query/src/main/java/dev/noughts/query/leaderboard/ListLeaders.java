package dev.noughts.query.leaderboard;

import dev.noughts.query.bus.Query;
import dev.noughts.query.standing.Ranking;

/** A page of a board of wins and ties. */
public record ListLeaders(Ranking ranking) implements Query<Ranking.Page> {}
