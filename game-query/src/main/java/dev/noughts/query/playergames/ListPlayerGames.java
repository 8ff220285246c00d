package dev.noughts.query.playergames;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.board.ListGames;
import dev.noughts.query.bus.Query;

/** Those of a list's games that a player hosts, plays or was invited to. */
public record ListPlayerGames(PlayerId player, ListGames list) implements Query<ListGames.Page> {}
