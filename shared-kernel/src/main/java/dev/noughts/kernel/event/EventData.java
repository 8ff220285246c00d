package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.Arrangement.TournamentRound;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Typed access to an event's written data, naming the field that is wrong. */
record EventData(Map<?, ?> fields) {
    boolean has(String name) {
        return fields.get(name) != null;
    }

    boolean flag(String name) {
        return Boolean.TRUE.equals(fields.get(name));
    }

    EventData object(String name) {
        if (fields.get(name) instanceof Map<?, ?> object) {
            return new EventData(object);
        }
        throw wrong(name, "an object");
    }

    int number(String name) {
        return whole(name, fields.get(name));
    }

    List<Integer> numbers(String name) {
        if (fields.get(name) instanceof List<?> list) {
            return list.stream().map(item -> whole(name, item)).toList();
        }
        throw wrong(name, "a list of squares");
    }

    <E extends Enum<E>> E word(String name, Class<E> type) {
        return Words.parse(type, text(name)).orElseThrow(() -> wrong(name, "one of its known words"));
    }

    Mark mark(String name) {
        return word(name, Mark.class);
    }

    Reason reason() {
        return word("reason", Reason.class);
    }

    PlayerId player(String name) {
        return new PlayerId(text(name));
    }

    GameId game(String name) {
        return GameId.parse(text(name)).orElseThrow(() -> wrong(name, "a game's id"));
    }

    private Size size(String name) {
        EventData size = object(name);
        return allowed(() -> new Size(size.number("rows"), size.number("columns"), size.number("inARow")));
    }

    Rules rules() {
        return new Rules(size("size"), has("rule") ? word("rule", Rule.class) : Rule.FREE);
    }

    GameClock clock(String name) {
        EventData clock = object(name);
        return allowed(() -> new GameClock(clock.number("seconds"), clock.number("increment")));
    }

    /** The longest clock with every increment is under 2^31 ms. */
    TimeLeft timeLeft(String name) {
        EventData left = object(name);
        return new TimeLeft(left.number("X"), left.number("O"));
    }

    @Nullable
    Arrangement arrangement() {
        if (!flag("arranged")) {
            return null;
        }
        return allowed(() -> new Arrangement(has("tag") ? text("tag") : null, has("tournament") ? round() : null));
    }

    private TournamentRound round() {
        return new TournamentRound(
                TournamentId.parse(text("tournament")).orElseThrow(() -> wrong("tournament", "a tournament's id")),
                number("round"));
    }

    private static <T> T allowed(Supplier<T> value) {
        try {
            return value.get();
        } catch (Refusal refusal) {
            throw new IllegalEvent(refusal.detail());
        }
    }

    private String text(String name) {
        if (fields.get(name) instanceof String text) {
            return text;
        }
        throw wrong(name, "text");
    }

    private static int whole(String name, @Nullable Object value) {
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        throw wrong(name, "a whole number");
    }

    private static IllegalEvent wrong(String name, String expected) {
        return new IllegalEvent("\"" + name + "\" must be " + expected + ".");
    }
}
