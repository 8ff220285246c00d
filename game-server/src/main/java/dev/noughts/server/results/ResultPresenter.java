package dev.noughts.server.results;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.feed.ListResults;
import dev.noughts.query.history.FindRatingChanges;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Shows results: the API's game, with the {@code externalId}s that no other game may show. */
@Component
final class ResultPresenter {
    private static final List<String> PLAYERS = List.of("/players/X", "/players/O", "/invited");
    private static final Duration AFTER_VAIN_WAIT = Duration.ofSeconds(10);

    private final Presenter presenter;
    private final Directory directory;
    private final Queries queries;
    private final JsonMapper json;
    private volatile long nextWaitNanos = System.nanoTime();

    record ResultJson(long position, JsonNode game) {}

    ResultPresenter(Presenter presenter, Directory directory, Queries queries, JsonMapper json) {
        this.presenter = presenter;
        this.directory = directory;
        this.queries = queries;
        this.json = json;
    }

    List<ResultJson> present(List<ListResults.Item> results) {
        List<GameState> games = results.stream().map(ListResults.Item::game).toList();
        List<GameJson> shown = onceRated(games);
        Map<PlayerId, String> externalIds = directory.externalIds(
                games.stream().flatMap(game -> game.participants().stream()).collect(Collectors.toSet()));
        return IntStream.range(0, results.size())
                .mapToObj(i -> {
                    ListResults.Item item = results.get(i);
                    // As of this item, so that a reader can tell a game's ending from its voiding.
                    GameJson game = shown.get(i).withVoided(item.voiding() != null);
                    return new ResultJson(item.position(), with(externalIds, game));
                })
                .toList();
    }

    /** A result is read only once, so it waits a moment for its rating changes. A stuck view must not hold results up. */
    private List<GameJson> onceRated(List<GameState> games) {
        List<GameJson> shown = presenter.games(games);
        boolean early = IntStream.range(0, games.size())
                .anyMatch(i -> games.get(i).isRated() && shown.get(i).ratingChanges() == null);
        if (early && System.nanoTime() - nextWaitNanos >= 0) {
            try {
                queries.ask(new FindRatingChanges(games));
                return presenter.games(games);
            } catch (Refusal behind) {
                nextWaitNanos = System.nanoTime() + AFTER_VAIN_WAIT.toNanos();
            }
        }
        return shown;
    }

    private JsonNode with(Map<PlayerId, String> externalIds, GameJson game) {
        JsonNode tree = json.valueToTree(game);
        for (String place : PLAYERS) {
            if (tree.at(place) instanceof ObjectNode player) {
                player.put(
                        "externalId",
                        externalIds.get(new PlayerId(player.path("id").asString())));
            }
        }
        return tree;
    }
}
