package dev.noughts.cli.account;

import dev.noughts.cli.api.Participant;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.kernel.refusal.RefusalCode;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;

/** Makes tokens, and asks a server whose one is. */
public final class PlayerTokens {
    private PlayerTokens() {}

    /** In hexadecimal, since a spreadsheet would take one that begins with a hyphen for a formula. */
    public static String random() {
        byte[] random = new byte[32];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    /** Empty if the server does not accept it. */
    public static Optional<Participant> owner(Connection connection, String token) {
        try {
            return Optional.of(connection.send(ApiCall.get("/me").as(token), Participant.class));
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.UNAUTHENTICATED);
            return Optional.empty();
        }
    }
}
