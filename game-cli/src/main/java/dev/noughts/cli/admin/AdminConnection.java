package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.PlayerProfile;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A connection that speaks with the admin token. */
record AdminConnection(Shell shell, Connection connection, String token) {
    /** For work that reads or writes the whole log before it answers. */
    static final Duration WHOLE_LOG = Duration.ofHours(12);

    /** Every command starts here, so that a wrong token gets the same clear answer from each. */
    JsonNode status() {
        return status(this::send);
    }

    /** Asks once: that the server is unavailable, and why, is an answer too. */
    JsonNode statusNow() {
        return status(this::sendOnce);
    }

    private JsonNode status(Function<ApiCall, JsonNode> send) {
        try {
            return send.apply(ApiCall.get("/admin/status"));
        } catch (Refused refused) {
            if (refused.is(RefusalCode.UNAUTHENTICATED)) {
                throw new CliError(
                        connection.server()
                                + " does not accept this admin token. Name its data folder with --data-dir, or set NOUGHTS_ADMIN_TOKEN.",
                        refused);
            }
            refused.rethrowUnless(RefusalCode.NOT_FOUND);
            throw new CliError(
                    connection.server() + " has no admin routes. Check the address, with any path prefix,"
                            + " and that the server has noughts.admin-token set.",
                    refused);
        }
    }

    /** Checks the token, or a service key, on a node of either role. */
    void checkToken() {
        try {
            status();
        } catch (Refused refused) {
            if (!refused.is(RefusalCode.FORBIDDEN)) {
                refused.rethrowUnless(RefusalCode.WRONG_NODE);
            }
        }
    }

    PlayerProfile player(String nameOrId) {
        String who = Names.given(nameOrId);
        return bind(
                send(ApiCall.get((isId(who) ? "/players/" : "/players?name=") + ApiCall.escape(who))),
                PlayerProfile.class);
    }

    /** An id is not looked up, so a node with only the command role takes it. */
    String idOf(String nameOrId) {
        String who = Names.given(nameOrId);
        return isId(who) ? who : player(who).id();
    }

    /** An id is a computer's, or has the form of a game's, which is too long to be anyone's name. */
    private static boolean isId(String who) {
        return GameId.parse(who).isPresent()
                || Level.playedBy(new PlayerId(who)).isPresent();
    }

    JsonNode send(ApiCall request) {
        return connection.send(request.as(token));
    }

    JsonNode sendOnce(ApiCall request) {
        return connection.sendOnce(request.as(token));
    }

    static String count(long number, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
    }
}
