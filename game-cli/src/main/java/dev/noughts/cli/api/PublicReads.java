package dev.noughts.cli.api;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The API's public reads. */
public record PublicReads(Connection connection) {
    private static final Duration HOLD = Duration.ofSeconds(25);
    private static final Duration AFTER_A_SETBACK = Duration.ofSeconds(1);
    private static final Duration THINKING = Duration.ofSeconds(30);
    private static final int LARGEST_PAGE = 200;

    public GameSnapshot game(GameId id) {
        return GameSnapshot.from(connection.send(ApiCall.get("/games/" + id)));
    }

    /**
     * The game now. A read includes all that the server has shown before, so one that falls short is never just late.
     *
     * @throws LostByServer if it falls short
     */
    public GameSnapshot now(GameSnapshot known) {
        return now(known, connection::send);
    }

    /** As {@link #now}, once the game has changed, however long that takes. */
    public GameSnapshot after(GameSnapshot known) {
        return after(known, connection::send);
    }

    /** As {@link #after}, but gives up if the server is away and prints nothing, so it can run behind a prompt. */
    public GameSnapshot quietlyAfter(GameSnapshot known) {
        return after(known, connection::sendOnce);
    }

    public Json events(GameId id, int after) {
        return connection.send(ApiCall.get("/games/" + id + "/events?after=" + after));
    }

    /** What the game began with: facts such as its host, which only the log holds. */
    public Json start(GameId id) {
        return events(id, 0).list("events").stream().findFirst().orElseThrow().get("data");
    }

    public List<MoveReview> analysis(GameId id) {
        return connection.send(ApiCall.get("/games/" + id + "/analysis").taking(THINKING)).list("moves").stream()
                .map(move -> new MoveReview(
                        move.get("number").integer(),
                        move.get("mark").word(Mark.class),
                        move.get("square").integer(),
                        move.get("value").word(Value.class),
                        move.get("bestValue").word(Value.class),
                        move.integers("best"),
                        move.isTrue("blunder")))
                .toList();
    }

    public Json playerNamed(String name) {
        return connection.send(ApiCall.get("/players?name=" + ApiCall.escape(name)));
    }

    public Json versus(Participant one, Participant other) {
        return connection.send(
                ApiCall.get("/players/" + ApiCall.escape(one.id()) + "/versus/" + ApiCall.escape(other.id())));
    }

    /**
     * Up to {@code limit} items of a list, over as many pages as that takes, in the shape of one page.
     *
     * @param token lets a player see their own link games while those wait
     */
    public Json list(String route, String field, Map<String, String> filters, int limit, @Nullable String token) {
        List<@Nullable Object> items = new ArrayList<>();
        Map<String, String> query = new LinkedHashMap<>(filters);
        while (true) {
            query.put("limit", Integer.toString(Math.min(LARGEST_PAGE, limit - items.size())));
            ApiCall request = ApiCall.get(route + queryString(query));
            Json page = connection.send(token == null ? request : request.as(token));
            List<Json> found = page.list(field);
            found.forEach(item -> items.add(item.value()));
            if (!page.has("next") || found.isEmpty() || items.size() >= limit) {
                Map<Object, @Nullable Object> whole = new LinkedHashMap<>(page.fields());
                whole.put(field, items);
                return new Json("", whole);
            }
            query.remove("around");
            query.put("cursor", page.text("next"));
        }
    }

    private static GameSnapshot now(GameSnapshot known, Function<ApiCall, Json> send) {
        GameSnapshot game;
        try {
            game = GameSnapshot.from(send.apply(ApiCall.get("/games/" + known.id())));
        } catch (Refused refused) {
            throw refused.is(RefusalCode.NOT_FOUND) ? new LostByServer(null) : refused;
        }
        if (!game.continues(known)) {
            throw new LostByServer(game);
        }
        return game;
    }

    private GameSnapshot after(GameSnapshot known, Function<ApiCall, Json> send) {
        while (true) {
            GameSnapshot game =
                    held(known).filter(answer -> answer.continues(known)).orElseGet(() -> now(known, send));
            if (game.version() > known.version() || game.status().isOver()) {
                return game;
            }
        }
    }

    /** Empty after a setback. Holding again at once would hide a game that has other moves at the same version. */
    private Optional<GameSnapshot> held(GameSnapshot known) {
        String route = "/games/" + known.id() + "?after=" + known.version() + "&wait=" + HOLD.toSeconds();
        try {
            return Optional.of(
                    GameSnapshot.from(connection.sendOnce(ApiCall.get(route).taking(HOLD))));
        } catch (Failure foundAgainByAPlainRead) {
            Pause.of(AFTER_A_SETBACK);
            return Optional.empty();
        }
    }

    private static String queryString(Map<String, String> query) {
        return query.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + ApiCall.escape(entry.getValue()))
                .collect(joining("&", "?", ""));
    }
}
