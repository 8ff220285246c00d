package dev.noughts.kernel.identity;

/** Names a person, a guest or a level of the computer. The log knows players by nothing else. */
public record PlayerId(String value) {
    public boolean isComputer() {
        return Level.playedBy(this).isPresent();
    }

    @Override
    public String toString() {
        return value;
    }
}
