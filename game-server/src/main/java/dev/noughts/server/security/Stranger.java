package dev.noughts.server.security;

import static dev.noughts.kernel.refusal.RefusalCode.UNAUTHENTICATED;

import dev.noughts.kernel.refusal.Refusal;

/** Someone with no token that works. The advice says why theirs does not, or how to get one. */
public record Stranger(String advice) implements Bearer {
    /** {@code how} shows how a token is sent. */
    public Refusal refusal(String how) {
        return UNAUTHENTICATED.because("This needs a player's current token, sent as " + how + ". " + advice);
    }
}
