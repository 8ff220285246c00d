package dev.noughts.server.games;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.JsonAnswer;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Commands. Each reads its whole request before anything is sent, and answers once its events are committed. */
@RestController
@RequestMapping(Api.ROOT + "/games")
record CommandController(Commands commands, Waits waits, Presenter presenter, JsonMapper json) {
    private static final String EXPECTED_VERSION = "expectedVersion";

    @PostMapping
    Object start(Caller caller, Body body, Parameters parameters) {
        return send(StartRequest.read(caller.id(), body), parameters);
    }

    @PostMapping("/{id}/moves")
    Object move(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        body.allow("square", "row", "column", EXPECTED_VERSION);
        SquareChoice choice = new SquareChoice(
                body.number("square").orElse(null),
                body.number("row").orElse(null),
                body.number("column").orElse(null));
        return send(new ClaimSquare(Values.gameId(id), caller.id(), choice, expectedVersion(body)), parameters);
    }

    @PostMapping("/{id}/resign")
    Object resign(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        Mark mark =
                body.allow("mark", EXPECTED_VERSION).word("mark", Mark.class).orElse(null);
        return send(new Resign(Values.gameId(id), caller.id(), mark, expectedVersion(body)), parameters);
    }

    @PostMapping("/{id}/join")
    Object join(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(
                new JoinGame(Values.gameId(id), caller.id(), expectedVersion(body.allow(EXPECTED_VERSION))),
                parameters);
    }

    @PostMapping("/{id}/abort")
    Object abort(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(
                new AbortGame(Values.gameId(id), caller.id(), expectedVersion(body.allow(EXPECTED_VERSION))),
                parameters);
    }

    @PostMapping("/{id}/rematch")
    Object rematch(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        Mark first =
                body.allow("first", EXPECTED_VERSION).word("first", Mark.class).orElse(null);
        return send(new Rematch(Values.gameId(id), caller.id(), first, expectedVersion(body)), parameters);
    }

    private static @Nullable Integer expectedVersion(Body body) {
        return body.number(EXPECTED_VERSION).orElse(null);
    }

    private Object send(PlayerRequest request, Parameters parameters) {
        String key = parameters.idempotencyKey().orElse(null);
        Waits.Wait wait = waits.admit(parameters);
        try (wait) {
            Outcome outcome = commands.request(request, key, Outcome.class);
            String location = outcome.effect() == Outcome.Effect.CREATED
                    ? Api.ROOT + "/games/" + outcome.game().id()
                    : null;
            boolean endedEarlier =
                    outcome.effect() == Outcome.Effect.NONE && outcome.game().isOver();
            return wait.until(
                    outcome.game(),
                    game -> game.isOver() || game.isTurnOf(request.player()),
                    game -> new JsonAnswer(
                            json, endedEarlier ? presenter.liveGame(game) : presenter.justChanged(game), location));
        }
    }
}
