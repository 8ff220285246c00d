package dev.noughts.server.games;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Outcome;
import dev.noughts.command.lobby.RequestArrangement;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.log.RequestKey;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.JsonAnswer;
import java.util.Optional;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** A service seats two players, or calls their game off. */
@RestController
@RequestMapping(Api.ROOT + "/admin/games")
record ArrangedGameController(Commands commands, Presenter presenter, JsonMapper json) {
    @PostMapping
    JsonAnswer arrange(Operator operator, Body body, Parameters parameters) {
        RequestArrangement request = StartRequest.arrangement(body);
        return send(request, operator.requestKey(parameters, "games", request.meaning()));
    }

    @PostMapping("/{id}/abort")
    JsonAnswer abort(@PathVariable String id, Operator operator, Body body, Parameters parameters) {
        CancelGame cancel = GameRequests.cancel(id, body);
        return send(cancel, operator.requestKey(parameters, "games/" + cancel.gameId() + "/abort", cancel.meaning()));
    }

    private JsonAnswer send(Object command, Optional<RequestKey> key) {
        Outcome outcome = commands.order(command, key.orElse(null), Outcome.class);
        return new JsonAnswer(json, presenter.after(outcome, outcome.game()), CommandController.location(outcome));
    }
}
