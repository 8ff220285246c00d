package dev.noughts.log;

/** The append's key was stored before. Nothing was stored now. */
public final class KeyUsed extends RuntimeException {
    KeyUsed() {
        super("The request key was used before", null, false, false);
    }
}
