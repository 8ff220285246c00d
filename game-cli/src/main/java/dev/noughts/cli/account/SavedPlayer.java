package dev.noughts.cli.account;

import java.security.SecureRandom;
import java.util.Base64;

/** A token, and the name it had when last used. */
record SavedPlayer(String name, String token) {
    static SavedPlayer withNewToken(String name) {
        byte[] random = new byte[32];
        new SecureRandom().nextBytes(random);
        return new SavedPlayer(name, Base64.getUrlEncoder().withoutPadding().encodeToString(random));
    }
}
