package dev.noughts.cli.tournament;

import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.terminal.Shell;
import java.util.Map;

/** One tournament on its server. */
record Venue(Credentials credentials, TournamentReads reads) {
    /** For a command that stays, and should notice a dead connection soon. */
    Venue live() {
        credentials.connection().live();
        return this;
    }

    Shell shell() {
        return credentials.shell();
    }

    TournamentSnapshot post(String tail, String token) {
        return credentials.send(ApiCall.command(reads.route(tail), Map.of()).as(token));
    }

    /** What to type to give this tournament another command. */
    String command(String verb) {
        return "noughts tournament " + verb + " "
                + credentials.client().reference(credentials.connection().server(), reads.id());
    }
}
