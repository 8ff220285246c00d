package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.command.lobby.RequestGame;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Name;
import dev.noughts.server.request.Body;
import java.util.Optional;

/** Reads the body of {@code POST /games}, and fills in its defaults. */
public final class StartRequest {
    private static final int QUICK_MATCH_SECONDS = 60;

    private StartRequest() {}

    public static RequestGame read(PlayerId player, Body body) {
        body.allow("opponent", "as", "mark", "first", "size", "moveSeconds", "attended");
        Body opponent = body.object("opponent", "{\"type\": \"link\"}")
                .orElseGet(Body::empty)
                .allow("type", "level", "name");
        OpponentType type = opponent.word("type", OpponentType.class).orElse(OpponentType.COMPUTER);
        boolean named = type == OpponentType.GUEST || type == OpponentType.PLAYER;

        String misplaced = "does not go with opponent.type \"" + Words.of(type) + "\"";
        if (type != OpponentType.COMPUTER) {
            opponent.forbid(misplaced, "level");
        }
        if (opponent.word("type", OpponentType.class).isEmpty()
                && opponent.text("name").isPresent()) {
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
        Optional<Integer> moveSeconds = body.number("moveSeconds");
        if (type == OpponentType.ANYONE) {
            body.forbid("is not yours to choose in a quick match: whoever waited is X and opens", "mark", "first");
            moveSeconds = moveSeconds.or(() -> Optional.of(QUICK_MATCH_SECONDS));
        } else if (attended) {
            body.forbid(misplaced, "attended");
        }

        Name opponentName = named ? Name.parse("opponent.name", opponent.requiredText("name")) : null;
        Name as = body.text("as").map(name -> Name.parse("as", name)).orElse(null);

        return new RequestGame(
                player,
                type,
                opponent.word("level", Level.class).orElse(Level.CLASSIC),
                opponentName,
                as,
                body.word("mark", Mark.class).orElse(Mark.X),
                new Settings(body.rules(), body.word("first", Mark.class).orElse(Mark.X), moveSeconds.orElse(null)),
                attended);
    }
}
