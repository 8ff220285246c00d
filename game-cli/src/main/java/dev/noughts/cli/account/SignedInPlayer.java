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
    /** What a command line needs at its end to choose this player. */
    public String nameOption() {
        String name = player.name();
        return usual
                ? ""
                : " --name " + (name.matches("[\\p{L}\\p{N}_]+") ? name : "'" + name.replace("'", "'\\''") + "'");
    }

    public PublicReads reads(Connection connection) {
        return new PublicReads(connection, this::token);
    }
}
