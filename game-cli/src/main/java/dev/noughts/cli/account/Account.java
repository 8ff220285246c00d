package dev.noughts.cli.account;

import dev.noughts.cli.api.Player;

/**
 * A player whose token the server has just accepted.
 *
 * @param usual whether commands choose this player when given no name
 */
public record Account(Player player, String token, boolean usual) {}
