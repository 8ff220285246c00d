package dev.noughts.players;

import dev.noughts.log.Sha256;
import java.util.HexFormat;

/** All that is kept of a token. Tokens are long and random, so a fast hash is enough. */
public record TokenHash(String hex) {
    public static TokenHash of(String token) {
        return of(Sha256.of(token));
    }

    static TokenHash of(byte[] bytes) {
        return new TokenHash(HexFormat.of().formatHex(bytes));
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }
}
