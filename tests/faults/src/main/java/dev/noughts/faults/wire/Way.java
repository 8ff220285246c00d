package dev.noughts.faults.wire;

/** The two ways into the service. */
public enum Way {
    HTTP,
    SOCKET;

    public Way other() {
        return this == HTTP ? SOCKET : HTTP;
    }
}
