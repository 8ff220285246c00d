package dev.noughts.server.json;

import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.board.Frame;
import dev.noughts.query.board.NextGames;
import dev.noughts.query.board.Replay;
import dev.noughts.query.history.Aftermaths;
import dev.noughts.query.history.Aftermaths.Aftermath;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Adds to games what their own events do not hold: names, rematches, voids and rating changes. */
@Component
public record Presenter(Directory directory, NextGames nextGames, Aftermaths aftermaths) {

    public GameJson game(GameState game) {
        return games(List.of(game)).get(0);
    }

    public List<GameJson> games(List<GameState> games) {
        Set<PlayerId> players =
                games.stream().flatMap(game -> game.participants().stream()).collect(Collectors.toSet());
        return present(games, directory.current(players), aftermaths.of(games));
    }

    /** For moves and streams; see {@link Directory#recent}. */
    public GameJson liveGame(GameState game) {
        return present(List.of(game), directory.recent(game.participants()), aftermaths.live(game))
                .get(0);
    }

    public FrameJson liveFrame(Frame frame) {
        return new FrameJson(EventJson.of(frame), liveGame(frame.game()));
    }

    /** As {@link #liveGame}, for a game that has had no time to get a rematch or be rated. */
    public GameJson justChanged(GameState game) {
        return GameJson.of(game, directory.recent(game.participants()), null, Aftermath.NONE);
    }

    /** The answer to a command: its game, perhaps as it is a little later. */
    public GameJson after(Outcome outcome, GameState game) {
        boolean endedEarlier =
                outcome.effect() == Outcome.Effect.NONE && outcome.game().isOver();
        return endedEarlier ? liveGame(game) : justChanged(game);
    }

    public Iterator<FrameJson> frames(Replay replay) {
        GameState latest = replay.latest();
        Map<PlayerId, Player> names = directory.current(latest.participants());
        GameId next = nextGames.of(List.of(latest)).get(latest.id());
        Aftermath after = aftermaths.of(List.of(latest)).getOrDefault(latest.id(), Aftermath.NONE);
        return replay.framesAfter(
                0, frame -> new FrameJson(EventJson.of(frame), GameJson.of(frame.game(), names, next, after)));
    }

    private List<GameJson> present(List<GameState> games, Map<PlayerId, Player> names, Map<GameId, Aftermath> after) {
        Map<GameId, GameId> next = nextGames.of(games);

        return games.stream()
                .map(game ->
                        GameJson.of(game, names, next.get(game.id()), after.getOrDefault(game.id(), Aftermath.NONE)))
                .toList();
    }
}
