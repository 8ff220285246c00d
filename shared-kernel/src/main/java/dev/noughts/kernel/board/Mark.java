package dev.noughts.kernel.board;

/** A side. */
public enum Mark {
    X,
    O;

    public Mark other() {
        return this == X ? O : X;
    }
}
