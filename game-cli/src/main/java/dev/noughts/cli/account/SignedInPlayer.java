package dev.noughts.cli.account;

import dev.noughts.cli.api.Participant;

/**
 * A player whose token the server has just accepted.
 *
 * @param usual whether commands choose this player when given no name
 */
public record SignedInPlayer(Participant player, String token, boolean usual) {}
