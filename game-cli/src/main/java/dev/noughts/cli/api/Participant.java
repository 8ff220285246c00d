package dev.noughts.cli.api;

/** A person, a guest or the computer. */
public record Participant(String id, String name, String kind) {

    public boolean isComputer() {
        return kind.equals("computer");
    }
}
