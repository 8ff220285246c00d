package dev.noughts.server.tournaments;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.tournament.Dropouts;
import dev.noughts.command.tournament.RequestTournament;
import dev.noughts.command.tournament.TournamentOutcome;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.command.TournamentCommand;
import dev.noughts.kernel.tournament.command.TournamentCommand.CancelTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.JoinTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.LeaveTournament;
import dev.noughts.kernel.tournament.command.TournamentCommand.RemoveEntrant;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartNextRound;
import dev.noughts.kernel.tournament.command.TournamentCommand.StartTournament;
import dev.noughts.log.RequestKey;
import dev.noughts.server.json.TournamentPresenter;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.JsonAnswer;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Commands to tournaments. The meaning that each is sent with is stored with its idempotency key, and so never changes. */
@RestController
@RequestMapping(Api.ROOT)
record TournamentCommandController(
        Commands commands, Dropouts dropouts, TournamentPresenter presenter, JsonMapper json) {
    @PostMapping("/tournaments")
    JsonAnswer organise(Caller caller, Body body, Parameters parameters) {
        RequestTournament request = TournamentRequests.organised(caller.id(), body);
        return answer(send(request, "tournaments", request.meaning(), parameters));
    }

    @PostMapping("/admin/tournaments")
    JsonAnswer arrange(Body body, Parameters parameters) {
        RequestTournament request = TournamentRequests.arranged(body);
        return answer(send(request, "tournaments", request.meaning(), parameters));
    }

    @PostMapping("/tournaments/{id}/join")
    JsonAnswer join(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        var join = new JoinTournament(Values.tournamentId(id), caller.id(), expectedVersion(body));
        return answer(send(join, PlayerRequest.lines("join", join.expectedVersion()), parameters));
    }

    @PostMapping("/tournaments/{id}/withdraw")
    JsonAnswer withdraw(@PathVariable String id, Caller caller, Body body, Parameters parameters) {
        var leave = new LeaveTournament(Values.tournamentId(id), caller.id(), expectedVersion(body));
        return left(leave.player(), send(leave, PlayerRequest.lines("withdraw", leave.expectedVersion()), parameters));
    }

    @PostMapping("/tournaments/{id}/start")
    JsonAnswer start(@PathVariable String id, Body body, Parameters parameters) {
        var start = new StartTournament(Values.tournamentId(id), sender(), expectedVersion(body));
        return answer(send(start, PlayerRequest.lines("start", start.expectedVersion()), parameters));
    }

    @PostMapping("/tournaments/{id}/next")
    JsonAnswer next(@PathVariable String id, Body body, Parameters parameters) {
        var next = new StartNextRound(Values.tournamentId(id), sender(), expectedVersion(body));
        return answer(send(next, PlayerRequest.lines("next", next.expectedVersion()), parameters));
    }

    @PostMapping("/tournaments/{id}/cancel")
    JsonAnswer cancel(@PathVariable String id, Body body, Parameters parameters) {
        var cancel = new CancelTournament(Values.tournamentId(id), sender(), expectedVersion(body));
        return answer(send(cancel, PlayerRequest.lines("cancel", cancel.expectedVersion()), parameters));
    }

    @DeleteMapping("/tournaments/{id}/players/{playerId}")
    JsonAnswer remove(@PathVariable String id, @PathVariable String playerId, Parameters parameters) {
        var remove = new RemoveEntrant(Values.tournamentId(id), sender(), new PlayerId(Values.playerId(playerId)));
        return left(remove.player(), send(remove, PlayerRequest.lines("remove", remove.player()), parameters));
    }

    private TournamentOutcome send(TournamentCommand command, String meaning, Parameters parameters) {
        return send(command, "tournaments/" + command.tournament(), meaning, parameters);
    }

    private TournamentOutcome send(Object command, String scope, String meaning, Parameters parameters) {
        PlayerId player = sender();
        String caller = player == null ? Operator.required().id() : player.value();
        RequestKey key = parameters
                .idempotencyKey()
                .map(typed -> Commands.storedKey(typed, caller + "/" + scope, meaning))
                .orElse(null);
        return player == null
                ? commands.order(command, key, TournamentOutcome.class)
                : commands.request(player, command, key, TournamentOutcome.class);
    }

    private JsonAnswer left(PlayerId player, TournamentOutcome outcome) {
        dropouts.hurry(outcome.tournament(), player);
        return answer(outcome);
    }

    private JsonAnswer answer(TournamentOutcome outcome) {
        String location = Api.ROOT + "/tournaments/" + outcome.tournament().id();
        return new JsonAnswer(json, presenter.show(outcome.tournament()), outcome.isNew() ? location : null);
    }

    /** Null for an operator. */
    private static @Nullable PlayerId sender() {
        return Caller.present().map(Caller::id).orElse(null);
    }

    private static @Nullable Integer expectedVersion(Body body) {
        return body.allow(Body.EXPECTED_VERSION).expectedVersion();
    }
}
