package dev.noughts.cli.http;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.terminal.CliError;

/** What a server allows, so that only that is offered. */
public record ServerOffer(String registration, boolean positionAnalysis) {
    static final String ROUTE = "/installation";

    private static final ServerOffer OPEN = new ServerOffer("open", true);

    /** Version 1.0.0 has no such route, and allows everything. Any other that fails to say still refuses what it must. */
    public static ServerOffer of(Connection connection) {
        try {
            return bind(connection.sendOnce(ApiCall.get(ROUTE)), ServerOffer.class);
        } catch (CliError unanswered) {
            return OPEN;
        }
    }

    public boolean registers() {
        return !registration.equals("closed");
    }
}
