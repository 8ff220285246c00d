package dev.noughts.server.results;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Directory;
import dev.noughts.query.feed.ListResults;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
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
record ResultPresenter(Presenter presenter, Directory directory, JsonMapper json) {
    private static final List<String> PLAYERS = List.of("/players/X", "/players/O", "/invited");

    record ResultJson(long position, JsonNode game) {}

    List<ResultJson> present(List<ListResults.Item> results) {
        List<GameState> games = results.stream().map(ListResults.Item::game).toList();
        List<GameJson> shown = presenter.games(games);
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
