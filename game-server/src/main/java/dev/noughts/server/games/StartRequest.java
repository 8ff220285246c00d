package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.command.lobby.RequestArrangement;
import dev.noughts.command.lobby.RequestGame;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Name;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Values;

/** Reads the bodies that start a game, and fills in their defaults. */
public final class StartRequest {
    private static final int QUICK_MATCH_SECONDS = 60;

    private StartRequest() {}

    public static RequestGame read(PlayerId player, Body body) {
        body.allowSettingsAnd("opponent", "as", "mark", "attended");
        Body opponent = body.object("opponent", "{\"type\": \"link\"}")
                .orElseGet(Body::empty)
                .allow("type", "level", "name", "id");
        OpponentType type = opponent.word("type", OpponentType.class).orElse(OpponentType.COMPUTER);
        boolean named = type == OpponentType.GUEST || type == OpponentType.PLAYER;

        String misplaced = "does not go with opponent.type \"" + Words.of(type) + "\"";
        if (type != OpponentType.COMPUTER) {
            opponent.forbid(misplaced, "level");
        }
        boolean untyped = opponent.word("type", OpponentType.class).isEmpty();
        String id = opponent.text("id").map(Values::playerId).orElse(null);
        if (untyped && id != null) {
            throw INVALID_REQUEST.because("opponent.id needs opponent.type: \"player\", to invite them.");
        }
        if (type != OpponentType.PLAYER) {
            opponent.forbid(misplaced, "id");
        } else if (id != null) {
            opponent.forbid("does not go with opponent.id", "name");
        }
        if (untyped && opponent.text("name").isPresent()) {
            throw INVALID_REQUEST.because(
                    "opponent.name needs opponent.type: \"player\" to invite them, or \"guest\" at your screen.");
        }
        if (!named) {
            opponent.forbid(misplaced, "name");
        }
        if (type != OpponentType.GUEST) {
            body.forbid(misplaced, "as");
        }
        boolean attended = body.flag("attended");
        Settings settings = body.settings();
        if (type == OpponentType.ANYONE) {
            body.forbid("is not yours to choose in a quick match: whoever waited is X and opens", "mark", "first");
            if (!settings.opening().isEmpty()) {
                body.forbid("does not go with a quick match, which begins on an empty board", "opening");
            }
            settings = settings.timed(QUICK_MATCH_SECONDS);
        } else if (attended) {
            body.forbid(misplaced, "attended");
        }

        Name opponentName = named && id == null ? Name.parse("opponent.name", opponent.requiredText("name")) : null;
        Name as = body.text("as").map(name -> Name.parse("as", name)).orElse(null);

        return new RequestGame(
                player,
                type,
                opponent.word("level", Level.class).orElse(Level.CLASSIC),
                opponentName,
                id,
                as,
                body.word("mark", Mark.class).orElse(Mark.X),
                settings,
                attended);
    }

    static RequestArrangement arrangement(Body body) {
        body.allowSettingsAnd("X", "O", "tag");
        return new RequestArrangement(
                Values.playerId(body.requiredText("X")),
                Values.playerId(body.requiredText("O")),
                body.settings(),
                new Arrangement(body.text("tag").orElse(null)));
    }
}
