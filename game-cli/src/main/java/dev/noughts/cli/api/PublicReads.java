package dev.noughts.cli.api;

import static dev.noughts.cli.json.ApiJson.MAPPER;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.stream.Collectors.joining;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.search.MoveReview;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The API's public reads. */
public record PublicReads(Connection connection) {
    private static final Duration HOLD = Duration.ofSeconds(25);
    private static final Duration AFTER_A_SETBACK = Duration.ofSeconds(1);
    private static final Duration THINKING = Duration.ofSeconds(30);
    private static final int LARGEST_PAGE = 200;

    /** One player's record against another. */
    public record Versus(long wins, long ties, long losses) {}

    private record ReviewedMoves(List<MoveReview> moves) {}

    public GameSnapshot game(GameId id) {
        return connection.send(ApiCall.get("/games/" + id), GameSnapshot.class);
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

    public JsonNode events(GameId id, int after) {
        return connection.send(ApiCall.get("/games/" + id + "/events?after=" + after));
    }

    public List<MoveReview> analysis(GameId id) {
        return connection
                .send(ApiCall.get("/games/" + id + "/analysis").taking(THINKING), ReviewedMoves.class)
                .moves();
    }

    public PlayerProfile playerNamed(String name) {
        return connection.send(ApiCall.get("/players?name=" + ApiCall.escape(name)), PlayerProfile.class);
    }

    public Versus versus(Participant one, Participant other) {
        return connection.send(
                ApiCall.get("/players/" + ApiCall.escape(one.id()) + "/versus/" + ApiCall.escape(other.id())),
                Versus.class);
    }

    /**
     * Up to {@code limit} items of a list, over as many pages as that takes, in the shape of one page.
     *
     * @param token lets a player see their own link games while those wait
     */
    public JsonNode list(String route, String field, Map<String, String> filters, int limit, @Nullable String token) {
        ArrayNode items = MAPPER.createArrayNode();
        Map<String, String> query = new LinkedHashMap<>(filters);
        while (true) {
            query.put("limit", Integer.toString(Math.min(LARGEST_PAGE, limit - items.size())));
            ApiCall request = ApiCall.get(route + queryString(query));
            ObjectNode page =
                    connection.send(token == null ? request : request.as(token)).asObject();
            if (!(page.get(field) instanceof ArrayNode found)) {
                throw new CliError(
                        "The server's answer is not what a Noughts server sends. \"" + field + "\" must be a list.");
            }
            items.addAll(found);
            if (!page.path("next").isString() || found.isEmpty() || items.size() >= limit) {
                return page.set(field, items);
            }
            query.remove("around");
            query.put("cursor", page.path("next").asString());
        }
    }

    private static GameSnapshot now(GameSnapshot known, Function<ApiCall, JsonNode> send) {
        GameSnapshot game;
        try {
            game = bind(send.apply(ApiCall.get("/games/" + known.id())), GameSnapshot.class);
        } catch (Refused refused) {
            throw refused.is(RefusalCode.NOT_FOUND) ? new LostByServer(null) : refused;
        }
        if (!game.continues(known)) {
            throw new LostByServer(game);
        }
        return game;
    }

    private GameSnapshot after(GameSnapshot known, Function<ApiCall, JsonNode> send) {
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
            return Optional.of(bind(connection.sendOnce(ApiCall.get(route).taking(HOLD)), GameSnapshot.class));
        } catch (CliError foundAgainByAPlainRead) {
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
