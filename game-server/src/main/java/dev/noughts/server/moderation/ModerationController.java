package dev.noughts.server.moderation;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.moderation.Ban;
import dev.noughts.command.moderation.Moderator;
import dev.noughts.command.moderation.RequestBan;
import dev.noughts.command.moderation.RequestVoid;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.RequestKey;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Voiding games, banning players and lifting bans. */
@RestController
@RequestMapping(Api.ROOT + "/admin")
record ModerationController(
        Commands commands, Moderator moderator, Queries queries, Directory directory, Presenter presenter) {

    record BanJson(Player player, boolean banned, @Nullable String reason, boolean voidResults, Instant at) {}

    @PostMapping("/games/{id}/void")
    GameJson voidGame(@PathVariable String id, Operator operator, Body body, Parameters parameters) {
        GameId game = Values.gameId(id);
        String reason = body.allow("reason").requiredText("reason").strip();
        RequestVoid request = new RequestVoid(game, operator.because(reason));
        Optional<RequestKey> key = operator.requestKey(parameters, "games/" + game + "/void", reason);
        return presenter.game(queries.ask(new FindGame(commands.order(request, key.orElse(null), GameId.class))));
    }

    @PostMapping("/players/{id}/ban")
    BanJson ban(@PathVariable String id, Operator operator, Body body, Parameters parameters) {
        Player player = accountHolder(id);
        String reason =
                body.allow("reason", "voidResults").requiredText("reason").strip();
        RequestBan request = new RequestBan(player.playerId(), body.flag("voidResults"), operator.because(reason));
        Optional<RequestKey> key = operator.requestKey(
                parameters, "players/" + player.id() + "/ban", request.voidResults() + "\n" + reason);
        Ban ban = moderator.ban(request, key.orElse(null));
        PlayerBanned terms = ban.terms();
        return new BanJson(player, ban.holds(), terms.by().reason(), terms.voidResults(), terms.at());
    }

    @DeleteMapping("/players/{id}/ban")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void lift(@PathVariable String id, Operator operator, Parameters parameters) {
        moderator.lift(
                accountHolder(id).playerId(),
                operator.because(parameters.text("reason").orElse(null)));
    }

    /** A deleted player will do, as their results can still be voided. */
    private Player accountHolder(String id) {
        Player player = directory.withId(id);
        if (!player.kind().equals("person")) {
            throw INVALID_REQUEST.because("Only a person or a bot can be banned, not a guest or the computer.");
        }
        return player;
    }
}
