package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.players.Directory;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.board.ListGames;
import dev.noughts.query.board.Replay;
import dev.noughts.query.board.ReplayGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.query.playergames.ListPlayerGames;
import dev.noughts.query.tournament.FindTournament;
import dev.noughts.query.tournament.ListTournamentGames;
import dev.noughts.server.json.EventJson;
import dev.noughts.server.json.FrameJson;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Reading and replaying games. */
@RestController
@RequestMapping(Api.ROOT + "/games")
record QueryController(Queries queries, Directory directory, Presenter presenter, Waits waits, LiveGames live) {
    private static final Cursors CURSORS = new Cursors("games");

    record GameList(List<GameJson> games, @Nullable String next) {}

    record Events(String gameId, GameJson.Players players, List<EventJson> events) {}

    record Frames(Iterator<FrameJson> frames) {}

    @GetMapping
    GameList list(Parameters parameters) {
        Optional<PlayerId> player =
                parameters.text("player").map(id -> directory.withId(id).playerId());
        ListGames list = new ListGames(
                parameters.word("status", Status.class).orElse(null),
                parameters.word("omit", ListGames.Omit.class).orElse(null),
                Caller.present().map(Caller::id).orElse(null),
                CURSORS.read(parameters).map(Cursors.Place::key).orElse(null),
                parameters.limit());
        ListGames.Page page = queries.ask(narrowed(list, player.orElse(null), parameters));
        Long next = page.next();
        return new GameList(presenter.games(page.games()), next == null ? null : CURSORS.write(next, ""));
    }

    @GetMapping("/{id}")
    Object game(@PathVariable String id, Parameters parameters) {
        Optional<Integer> version = parameters.number("version", 1, Integer.MAX_VALUE);
        if (version.isPresent()) {
            if (parameters.after().isPresent()) {
                throw INVALID_REQUEST.because(
                        "version looks back and after waits for what comes next. Use one of them.");
            }
            return presenter.game(replayOf(id).at(version.get()).game());
        }
        int after = parameters.after().orElse(0);
        PlayerId viewer = Caller.present().map(Caller::id).orElse(null);
        Function<GameState, Object> show = parameters.flag("live") ? game -> live.show(game, viewer) : presenter::game;
        try (Waits.Wait wait = waits.admit(parameters, viewer)) {
            GameState now = queries.ask(new FindGame(Values.gameId(id)));
            Replay.checkReached(now.version(), after);
            return wait.until(now, game -> game.version() > after || game.isOver(), show);
        }
    }

    @GetMapping("/{id}/events")
    Events events(@PathVariable String id, Parameters parameters) {
        Replay replay = replayOf(id);
        GameJson game = presenter.game(replay.latest());
        List<EventJson> events = replay.entriesAfter(parameters.after().orElse(0)).stream()
                .map(entry -> EventJson.of(entry.version(), entry.event()))
                .toList();
        return new Events(game.id(), game.players(), events);
    }

    @GetMapping("/{id}/replay")
    Frames replay(@PathVariable String id) {
        return new Frames(presenter.frames(replayOf(id)));
    }

    private Query<ListGames.Page> narrowed(ListGames list, @Nullable PlayerId player, Parameters parameters) {
        Optional<TournamentId> tournament = parameters.text("tournament").map(Values::tournamentId);
        Integer round = parameters.number("round", 1, Integer.MAX_VALUE).orElse(null);
        if (tournament.isEmpty()) {
            if (round != null) {
                throw INVALID_REQUEST.because("round goes with tournament. Say which tournament's round you mean.");
            }
            return player == null ? list : new ListPlayerGames(player, list);
        }
        return new ListTournamentGames(
                queries.ask(new FindTournament(tournament.get())).id(), round, player, list);
    }

    private Replay replayOf(String id) {
        return queries.ask(new ReplayGame(Values.gameId(id)));
    }
}
