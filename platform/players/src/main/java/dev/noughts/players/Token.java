package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.refusal.Refusal;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/** A new token, on its way to its owner. It is never stored, and never prints itself. */
public record Token(String secret) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern FIT_FOR_A_HEADER = Pattern.compile("[!-~]{32,512}");

    /** The one that the client brought, or else a generated one. */
    public static Token from(Optional<String> brought) {
        if (brought.isEmpty()) {
            byte[] bytes = new byte[32];
            RANDOM.nextBytes(bytes);
            return new Token(HexFormat.of().formatHex(bytes));
        }
        String secret = brought.get().strip();
        if (!FIT_FOR_A_HEADER.matcher(secret).matches()) {
            throw INVALID_REQUEST.because(
                    "token must be 32 to 512 random ASCII characters with no spaces. Leave it out to be given one.");
        }
        return new Token(secret);
    }

    TokenHash hash() {
        return TokenHash.of(secret);
    }

    static Refusal inUse() {
        return INVALID_REQUEST.because("token already belongs to another player. Bring a new random one.");
    }

    @Override
    public String toString() {
        return "Token[hidden]";
    }
}
