package dev.noughts.cli.admin;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.PlayerProfile;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.refusal.RefusalCode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A connection that speaks with the admin token. */
public record AdminConnection(Shell shell, Connection connection, String token) {
    /** For work that reads or writes the whole log before it answers. */
    static final Duration WHOLE_LOG = Duration.ofHours(12);

    /** With the token from the environment, or else from the local server's data folder. */
    public static AdminConnection over(Connection connection, @Nullable Path dataFolder) {
        Shell shell = connection.shell();
        return new AdminConnection(shell, connection, AdminTokenLookup.find(shell, connection.server(), dataFolder));
    }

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
    public void checkToken() {
        try {
            status();
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.FORBIDDEN, RefusalCode.WRONG_NODE);
        }
    }

    /** The public reads, which any key may make. */
    PublicReads reads() {
        return new PublicReads(connection, this::token);
    }

    PlayerProfile player(String nameOrId) {
        return reads().player(Names.given(nameOrId));
    }

    public String idOf(String nameOrId) {
        return reads().idOf(Names.given(nameOrId));
    }

    /** Ends the command unless a person says yes. A script cannot be asked. */
    void confirm(String question, String otherwise) {
        if (!(shell.isInteractive() && shell.keyboard().agrees(question))) {
            throw new CliError(otherwise + " Answer y, or give --yes.");
        }
    }

    public JsonNode send(ApiCall request) {
        return connection.send(request.as(token));
    }

    JsonNode sendOnce(ApiCall request) {
        return connection.sendOnce(request.as(token));
    }

    public static String count(long number, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", number, thing, number == 1 ? "" : "s");
    }
}
