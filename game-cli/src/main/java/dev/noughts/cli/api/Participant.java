package dev.noughts.cli.api;

import org.jspecify.annotations.Nullable;

/** A person, a guest or the computer. */
public record Participant(String id, String name, String kind) {

    /** By id, since a name can change. */
    public boolean is(@Nullable Participant other) {
        return other != null && id.equals(other.id);
    }

    public boolean isComputer() {
        return kind.equals("computer");
    }
}
