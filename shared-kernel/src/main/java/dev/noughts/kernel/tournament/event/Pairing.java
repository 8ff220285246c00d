package dev.noughts.kernel.tournament.event;

import dev.noughts.kernel.identity.PlayerId;

/** Two players who meet. If they play twice, the other opens the second game. */
public record Pairing(PlayerId opener, PlayerId other) {
    public Pairing reversed() {
        return new Pairing(other, opener);
    }
}
