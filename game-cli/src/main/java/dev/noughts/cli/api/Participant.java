package dev.noughts.cli.api;

import dev.noughts.cli.json.Json;
import dev.noughts.kernel.board.Mark;
import java.util.EnumMap;
import java.util.Map;

/** A person, a guest or the computer. */
public record Participant(String id, String name, String kind) {
    public static Participant from(Json json) {
        return new Participant(json.text("id"), json.text("name"), json.text("kind"));
    }

    /** The seats that are taken. */
    public static Map<Mark, Participant> seated(Json players) {
        Map<Mark, Participant> seats = new EnumMap<>(Mark.class);
        for (Mark mark : Mark.values()) {
            players.find(mark.name()).ifPresent(player -> seats.put(mark, from(player)));
        }
        return seats;
    }

    public boolean isComputer() {
        return kind.equals("computer");
    }

    public boolean isGuest() {
        return kind.equals("guest");
    }
}
