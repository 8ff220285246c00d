package dev.noughts.server.request;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A JSON object in a request. A field that is null counts as absent. */
public final class Body {
    public static final String EXPECTED_VERSION = "expectedVersion";

    private final JsonNode object;
    private final String path;

    Body(JsonNode object, String path) {
        this.object = object;
        this.path = path;
    }

    public static Body empty() {
        return new Body(JsonNodeFactory.instance.objectNode(), "");
    }

    /** Refuses any field but these. */
    public Body allow(String... names) {
        List<String> allowed = List.of(names);
        for (String name : object.propertyNames()) {
            if (!allowed.contains(name)) {
                throw INVALID_REQUEST.because("Unknown field " + Words.quote(path + name) + ". The fields here are: "
                        + String.join(", ", names) + ".");
            }
        }
        return this;
    }

    /** Refuses any field but these and a game's {@link #settings()}. */
    public Body allowSettingsAnd(String... names) {
        return allow(
                Stream.concat(Stream.of(names), Stream.of("first", "size", "rule", "moveSeconds", "clock", "opening"))
                        .toArray(String[]::new));
    }

    /** Refuses these fields, which are known but make no sense here. */
    public void forbid(String why, String... names) {
        for (String name : names) {
            if (object.hasNonNull(name)) {
                throw INVALID_REQUEST.because(path + name + " " + why + ". Leave it out.");
            }
        }
    }

    public Optional<Body> object(String name, String example) {
        return field(name).map(value -> {
            if (!value.isObject()) {
                throw INVALID_REQUEST.because(path + name + " must be a JSON object, such as " + example + ".");
            }
            return new Body(value, path + name + ".");
        });
    }

    /** The object under this name as a body of its own, which is empty if there is none. */
    public Body body(String name) {
        return object(name, "{\"square\": 5}")
                .map(inner -> new Body(inner.object, ""))
                .orElseGet(Body::empty);
    }

    /** A value as a header or a query string would give it: as text, and absent if blank. */
    public Optional<String> parameter(String name) {
        return field(name).map(value -> written(value).strip()).filter(text -> !text.isEmpty());
    }

    public Optional<String> text(String name) {
        return field(name).map(value -> {
            if (!value.isString()) {
                throw INVALID_REQUEST.because(path + name + " must be text, in double quotes.");
            }
            return value.stringValue();
        });
    }

    public String requiredText(String name) {
        return text(name).orElseThrow(() -> missing(name));
    }

    public <E extends Enum<E>> Optional<E> word(String name, Class<E> type) {
        return field(name).map(value -> Values.word(path + name, written(value), type));
    }

    /** False if absent. */
    public boolean flag(String name) {
        return field(name)
                .filter(value -> Values.flag(path + name, written(value)))
                .isPresent();
    }

    public Optional<Integer> number(String name) {
        return field(name).map(value -> Values.wholeNumber(path + name, written(value)));
    }

    public List<Integer> numbers(String name) {
        return list(name, Values::wholeNumber);
    }

    public <E extends Enum<E>> List<E> words(String name, Class<E> type) {
        return list(name, (entry, text) -> Values.word(entry, text, type));
    }

    public List<String> playerIds(String name) {
        return list(name, (entry, text) -> Values.playerId(text));
    }

    private <T> List<T> list(String name, BiFunction<String, String, T> read) {
        JsonNode list = field(name).orElseGet(JsonNodeFactory.instance::arrayNode);
        if (!list.isArray()) {
            throw INVALID_REQUEST.because(path + name + " must be a list, in square brackets.");
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> read.apply("Entry " + (i + 1) + " of " + path + name, written(list.get(i))))
                .toList();
    }

    /** The rules that this body's fields choose. */
    public Rules rules() {
        return new Rules(size("size"), word("rule", Rule.class).orElse(Rule.FREE));
    }

    /** The settings of a game that this body's fields choose. */
    public Settings settings() {
        return new Settings(
                rules(),
                word("first", Mark.class).orElse(Mark.X),
                number("moveSeconds").orElse(null),
                object("clock", "{\"seconds\": 300, \"increment\": 3}")
                        .map(Body::clock)
                        .orElse(null),
                numbers("opening"));
    }

    private GameClock clock() {
        allow("seconds", "increment");
        return new GameClock(
                number("seconds").orElseThrow(() -> missing("seconds")),
                number("increment").orElse(0));
    }

    private Refusal missing(String name) {
        return INVALID_REQUEST.because(path + name + " is missing. Add it.");
    }

    public @Nullable Integer expectedVersion() {
        return number(EXPECTED_VERSION).orElse(null);
    }

    /** A board size. Each part has its default, and {@code "15x15x5"} is read as in a query string. */
    private Size size(String name) {
        if (object.path(name).isString()) {
            return Size.parse(requiredText(name));
        }
        Body size = object(name, "{\"rows\": 4, \"columns\": 4, \"inARow\": 3}").orElseGet(Body::empty);
        size.allow("rows", "columns", "inARow");
        return new Size(
                size.number("rows").orElse(Size.CLASSIC.rows()),
                size.number("columns").orElse(Size.CLASSIC.columns()),
                size.number("inARow").orElse(Size.CLASSIC.inARow()));
    }

    public Optional<JsonNode> field(String name) {
        return object.hasNonNull(name) ? Optional.of(object.get(name)) : Optional.empty();
    }

    private static String written(JsonNode value) {
        return value.isString() || value.isInt() ? value.asString() : value.toString();
    }
}
