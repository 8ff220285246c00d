package dev.noughts.cli.api;

import org.jspecify.annotations.Nullable;

/** A person, a bot, a guest or the computer. */
public record Participant(String id, String name, String kind, boolean bot) {

    /** By id, since a name can change. */
    public boolean is(@Nullable Participant other) {
        return other != null && id.equals(other.id);
    }

    /** The name as it is shown, with a bot's mark. */
    public String label() {
        return label(name, bot);
    }

    static String label(String name, boolean bot) {
        return bot ? name + " [bot]" : name;
    }

    public boolean isComputer() {
        return kind.equals("computer");
    }
}
