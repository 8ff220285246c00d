package dev.noughts.server.games;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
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
    @PostMapping
    Object start(Caller caller, Body body, Parameters parameters) {
        return send(StartRequest.read(caller.id(), body), parameters);
    }

    @PostMapping("/{id}/moves")
    Object move(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(GameRequests.move(id, caller.id(), body), parameters);
    }

    @PostMapping("/{id}/resign")
    Object resign(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(GameRequests.resign(id, caller.id(), body), parameters);
    }

    @PostMapping("/{id}/join")
    Object join(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(GameRequests.join(id, caller.id(), body), parameters);
    }

    @PostMapping("/{id}/abort")
    Object abort(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(GameRequests.abort(id, caller.id(), body), parameters);
    }

    @PostMapping("/{id}/rematch")
    Object rematch(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        return send(GameRequests.rematch(id, caller.id(), body), parameters);
    }

    /** Gives a {@link JsonAnswer}, or a promise of one. */
    Object send(PlayerRequest request, Parameters parameters) {
        String key = parameters.idempotencyKey().orElse(null);
        Waits.Wait wait = waits.admit(parameters, request.player());
        try (wait) {
            Outcome outcome = commands.request(request, key, Outcome.class);
            return wait.until(
                    outcome.game(),
                    game -> game.isOver() || game.isTurnOf(request.player()),
                    game -> new JsonAnswer(json, presenter.after(outcome, game), location(outcome)));
        }
    }

    static @Nullable String location(Outcome outcome) {
        return outcome.effect() == Outcome.Effect.CREATED
                ? Api.ROOT + "/games/" + outcome.game().id()
                : null;
    }
}
