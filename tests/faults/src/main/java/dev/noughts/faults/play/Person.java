package dev.noughts.faults.play;

/** A registered player. */
public record Person(String id, String name, String token) {
    @Override
    public String toString() {
        return name;
    }
}
