package dev.noughts.cli.account;

import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Connection;

/**
 * A player whose token the server has just accepted.
 *
 * @param usual whether commands choose this player when given no name
 */
public record SignedInPlayer(Participant player, String token, boolean usual) {
    public PublicReads reads(Connection connection) {
        return new PublicReads(connection, this::token);
    }
}
