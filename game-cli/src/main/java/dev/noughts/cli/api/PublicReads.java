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
import java.io.InputStream;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The API's reads. They carry no token, which the server may have lost, unless it has asked for one. */
public final class PublicReads {
    private static final Duration HOLD = Duration.ofSeconds(5);
    private static final Duration HOLD_ON_A_CLOCK = Duration.ofSeconds(2);
    private static final Duration THINKING = Duration.ofSeconds(30);
    private static final Duration FOR_A_RATING = Duration.ofMillis(600);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Duration WHOLE_BOARD = Duration.ofMinutes(1);
    private static final int LARGEST_PAGE = 200;

    private final Connection connection;
    private final Supplier<@Nullable String> whenAsked;
    private volatile @Nullable String reader;

    public PublicReads(Connection connection) {
        this(connection, () -> null);
    }

    /** The supplier gives a token, for a server that is read by its players only. */
    public PublicReads(Connection connection, Supplier<@Nullable String> whenAsked) {
        this.connection = connection;
        this.whenAsked = whenAsked;
    }

    /** One player's record against another. */
    public record Versus(long wins, long ties, long losses) {}

    private record ReviewedMoves(List<MoveReview> moves) {}

    public Connection connection() {
        return connection;
    }

    public GameSnapshot game(GameId id) {
        return read(ApiCall.get("/games/" + id), GameSnapshot.class);
    }

    /**
     * The game now. A read includes all that the server has shown before, so one that falls short is never just late.
     *
     * @throws LostByServer if it falls short
     */
    public GameSnapshot now(GameSnapshot known) {
        ObjectNode answer;
        try {
            answer = send(ApiCall.get(live(known)), null).asObject();
        } catch (Refused refused) {
            throw refused.is(RefusalCode.NOT_FOUND) ? new LostByServer(null) : refused;
        }
        // Without a token, nobody is shown as away.
        answer.remove("away");
        GameSnapshot game = bind(answer, GameSnapshot.class);
        if (!game.continues(known)) {
            throw new LostByServer(game);
        }
        return game;
    }

    /**
     * As {@link #now}, once the game has changed, however long that takes. The waits are short, since only an answer
     * that fails to come shows a dead connection.
     *
     * @param token makes its player count as connected meanwhile
     * @param heard gets each answer, changed or not
     */
    public GameSnapshot after(GameSnapshot known, @Nullable String token, Consumer<GameSnapshot> heard) {
        Duration hold = known.moveSeconds() == null && known.clock() == null ? HOLD : HOLD_ON_A_CLOCK;
        ApiCall wait = ApiCall.get(live(known) + "&after=" + known.version() + "&wait=" + hold.toSeconds())
                .taking(hold);
        while (true) {
            GameSnapshot game = hold(wait, token, GameSnapshot.class)
                    .filter(answer -> answer.continues(known))
                    .orElseGet(() -> now(known));
            heard.accept(game);
            if (game.version() > known.version() || game.status().isOver()) {
                return game;
            }
        }
    }

    /** A game that has just ended, with its rating changes if they come before a person would notice the wait. */
    public GameSnapshot rated(GameSnapshot ended) {
        long start = System.nanoTime();
        GameSnapshot game = ended;
        while (game.canBeRated() && game.ratingChanges() == null && !game.voided()) {
            JsonNode answer = send(ApiCall.get("/games/" + ended.id()), null);
            game = bind(answer, GameSnapshot.class);
            // A 1.0.0 server leaves the field out, and never has more to say.
            if (!answer.path("ratingChanges").isNull()) {
                break;
            }
            if (System.nanoTime() - start > FOR_A_RATING.toNanos()) {
                connection.shell().notice("The ratings have not changed yet. \"noughts games\" will show how they do.");
                break;
            }
            Pause.of(BETWEEN_LOOKS);
        }
        return game;
    }

    /** The answer to {@code GET /seasons}. It fails on a 1.0.0 server. */
    public JsonNode seasons() {
        try {
            return send(ApiCall.get("/seasons"), null);
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.NOT_FOUND);
            throw new CliError(
                    connection.server() + " has no seasons, and so no --season, --bots, --tag, --players or --csv."
                            + " Check the address, and that the server is newer than 1.0.0.",
                    refused);
        }
    }

    public InputStream download(String route, Map<String, String> query, @Nullable String token) {
        return send(ApiCall.get(route + queryString(query)).taking(WHOLE_BOARD), token, connection::download);
    }

    public JsonNode events(GameId id, int after) {
        return send(ApiCall.get("/games/" + id + "/events?after=" + after), null);
    }

    public List<MoveReview> analysis(GameId id) {
        return read(ApiCall.get("/games/" + id + "/analysis").taking(THINKING), ReviewedMoves.class)
                .moves();
    }

    public PlayerProfile playerNamed(String name) {
        return read(ApiCall.get("/players?name=" + ApiCall.escape(name)), PlayerProfile.class);
    }

    public PlayerProfile player(String nameOrId) {
        return Participant.isId(nameOrId)
                ? read(ApiCall.get("/players/" + ApiCall.escape(nameOrId)), PlayerProfile.class)
                : playerNamed(nameOrId);
    }

    /** An id is not looked up, so a node with only the command role takes it. */
    public String idOf(String nameOrId) {
        return Participant.isId(nameOrId) ? nameOrId : playerNamed(nameOrId).id();
    }

    public Versus versus(Participant one, Participant other) {
        return read(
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
            ObjectNode page =
                    send(ApiCall.get(route + queryString(query)), token).asObject();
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

    <T> Optional<T> hold(ApiCall wait, @Nullable String token, Class<T> answer) {
        return connection.hold(signed(wait, token)).map(json -> bind(json, answer));
    }

    <T> T read(ApiCall call, Class<T> answer) {
        return bind(send(call, null), answer);
    }

    private JsonNode send(ApiCall call, @Nullable String token) {
        return send(call, token, connection::send);
    }

    private <T> T send(ApiCall call, @Nullable String token, Function<ApiCall, T> sender) {
        boolean anonymous = token == null && reader == null;
        try {
            return sender.apply(signed(call, token));
        } catch (Refused refused) {
            String offered = anonymous && refused.is(RefusalCode.UNAUTHENTICATED) ? whenAsked.get() : null;
            if (offered == null) {
                throw refused;
            }
            reader = offered;
            return sender.apply(call.as(offered));
        }
    }

    private ApiCall signed(ApiCall call, @Nullable String token) {
        String bearer = token != null ? token : reader;
        return bearer == null ? call : call.as(bearer);
    }

    private static String live(GameSnapshot game) {
        return "/games/" + game.id() + "?live=true";
    }

    private static String queryString(Map<String, String> query) {
        return query.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + ApiCall.escape(entry.getValue()))
                .collect(joining("&", "?", ""));
    }
}
