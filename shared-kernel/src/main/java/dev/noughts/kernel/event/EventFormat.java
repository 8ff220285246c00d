package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.Arrangement.TournamentRound;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one spelling of events, as the maps, lists, strings and numbers of JSON. The log stores it, the API shows it and
 * the terminal client reads it. It is spelt out here so that renaming a Java class or field cannot change it.
 */
public final class EventFormat {
    /** The revision of each type's first shape. */
    public static final int FIRST_REVISION = 1;

    /**
     * The revision of a {@code GameStarted} with a setting that version 1.0.0 lacks. That version would ignore the field,
     * and play the game by the wrong rules; at a revision that it does not know, it stops.
     */
    private static final int LATER_SETTINGS = 2;

    /** The revision of a {@code GameWon} by forfeit, which a reader that ignored the field would rate. */
    private static final int WITH_FORFEIT = 2;

    /** The revision of a {@code SquareClaimed} that says what time is left. */
    private static final int WITH_TIME_LEFT = 2;

    /** Version 1.0.0 would take any other level for a person. */
    private static final Set<Level> FIRST_LEVELS = Set.of(Level.RANDOM, Level.CLASSIC, Level.EXPERT);

    private EventFormat() {}

    /** An event's stable type name, the revision of that type's shape, and its data. */
    public record Written(String type, int revision, Map<String, @Nullable Object> data) {}

    public static Written write(GameEvent event) {
        Map<String, @Nullable Object> data = switch (event.type()) {
            case GAME_STARTED -> data((GameStarted) event);
            case PLAYER_JOINED -> data((PlayerJoined) event);
            case SQUARE_CLAIMED -> data((SquareClaimed) event);
            case GAME_WON -> data((GameWon) event);
            case GAME_DRAWN, GAME_ABORTED -> object("reason", Words.of(((GameEnded) event).reason()));
        };
        return new Written(event.type().storedName(), revisionOf(event), data);
    }

    /** The lowest revision that can hold this event. */
    public static int revisionOf(GameEvent event) {
        if (event instanceof GameStarted start && hasLaterSettings(start)) {
            return LATER_SETTINGS;
        }
        if (event instanceof SquareClaimed move && move.timeLeft() != null) {
            return WITH_TIME_LEFT;
        }
        return event instanceof GameWon won && won.forfeit() ? WITH_FORFEIT : FIRST_REVISION;
    }

    /** The highest revision in which an event of this type is written. */
    public static int latestRevision(String type) {
        if (type.equals(GameEvent.Type.GAME_STARTED.storedName())) {
            return LATER_SETTINGS;
        }
        if (type.equals(GameEvent.Type.SQUARE_CLAIMED.storedName())) {
            return WITH_TIME_LEFT;
        }
        return type.equals(GameEvent.Type.GAME_WON.storedName()) ? WITH_FORFEIT : FIRST_REVISION;
    }

    private static boolean hasLaterSettings(GameStarted start) {
        return start.arrangement() != null
                || start.rules().rule() != Rule.FREE
                || start.clock() != null
                || !start.opening().isEmpty()
                || isLaterLevel(start.players().x())
                || isLaterLevel(start.players().o());
    }

    private static boolean isLaterLevel(@Nullable PlayerId player) {
        return player != null
                && Level.playedBy(player)
                        .filter(level -> !FIRST_LEVELS.contains(level))
                        .isPresent();
    }

    /**
     * Reads an event; empty if its type is unknown.
     *
     * @throws IllegalEvent if the data does not fit the type
     */
    public static Optional<GameEvent> read(GameId game, Instant at, String type, Map<?, ?> written) {
        EventData data = new EventData(written);
        return GameEvent.Type.named(type).map(known -> switch (known) {
            case GAME_STARTED -> started(game, at, data);
            case PLAYER_JOINED -> new PlayerJoined(game, at, data.mark("mark"), data.player("player"));
            case SQUARE_CLAIMED ->
                new SquareClaimed(
                        game,
                        at,
                        data.mark("mark"),
                        data.number("square"),
                        data.has("timeLeft") ? data.timeLeft("timeLeft") : null);
            case GAME_WON ->
                new GameWon(game, at, data.mark("winner"), data.reason(), data.numbers("line"), data.flag("forfeit"));
            case GAME_DRAWN -> new GameDrawn(game, at, data.reason());
            case GAME_ABORTED -> new GameAborted(game, at, data.reason());
        });
    }

    private static Map<String, @Nullable Object> data(PlayerJoined e) {
        return object("mark", e.mark().name(), "player", id(e.player()));
    }

    private static Map<String, @Nullable Object> data(SquareClaimed e) {
        Map<String, @Nullable Object> data = object("mark", e.mark().name(), "square", e.square());
        TimeLeft left = e.timeLeft();
        if (left != null) {
            data.put("timeLeft", object("X", left.x(), "O", left.o()));
        }
        return data;
    }

    private static Map<String, @Nullable Object> data(GameWon e) {
        Map<String, @Nullable Object> data =
                object("winner", e.winner().name(), "reason", Words.of(e.reason()), "line", e.line());
        if (e.forfeit()) {
            data.put("forfeit", true);
        }
        return data;
    }

    private static Map<String, @Nullable Object> data(GameStarted e) {
        Size size = e.size();
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put("size", object("rows", size.rows(), "columns", size.columns(), "inARow", size.inARow()));
        data.put("first", e.first().name());
        data.put("opponent", Words.of(e.opponent()));
        data.put("host", id(e.host()));
        data.put("players", object("X", id(e.players().x()), "O", id(e.players().o())));
        data.put("invited", id(e.invited()));
        data.put("moveSeconds", e.moveSeconds());
        data.put("previous", id(e.previous()));
        if (e.rules().rule() != Rule.FREE) {
            data.put("rule", Words.of(e.rules().rule()));
        }
        GameClock clock = e.clock();
        if (clock != null) {
            data.put("clock", object("seconds", clock.seconds(), "increment", clock.increment()));
        }
        if (!e.opening().isEmpty()) {
            data.put("opening", e.opening());
        }
        Arrangement arrangement = e.arrangement();
        if (arrangement != null) {
            data.put("arranged", true);
            data.put("tag", arrangement.tag());
        }
        TournamentRound round = e.round();
        if (round != null) {
            data.put("tournament", id(round.tournament()));
            data.put("round", round.number());
        }
        return data;
    }

    private static GameStarted started(GameId game, Instant at, EventData data) {
        EventData players = data.object("players");
        return new GameStarted(
                game,
                at,
                data.rules(),
                data.mark("first"),
                data.word("opponent", OpponentType.class),
                data.player("host"),
                new Seats(players.has("X") ? players.player("X") : null, players.has("O") ? players.player("O") : null),
                data.has("invited") ? data.player("invited") : null,
                data.has("moveSeconds") ? data.number("moveSeconds") : null,
                data.has("previous") ? data.game("previous") : null,
                data.arrangement(),
                data.has("clock") ? data.clock("clock") : null,
                data.has("opening") ? data.numbers("opening") : List.of());
    }

    private static @Nullable String id(@Nullable Object id) {
        return id == null ? null : id.toString();
    }

    private static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }
}
