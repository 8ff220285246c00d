package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.text.Words;
import dev.noughts.server.players.Name;
import dev.noughts.server.request.Body;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The body of {@code POST /games}, with its defaults filled in. */
record StartRequest(
        OpponentType type,
        Level level,
        @Nullable Name opponentName,
        @Nullable Name as,
        Mark mark,
        Settings settings) {
    private static final int QUICK_MATCH_SECONDS = 60;

    static StartRequest read(Body body) {
        body.allow("opponent", "as", "mark", "first", "size", "moveSeconds");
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
        Optional<Integer> moveSeconds = body.number("moveSeconds");
        if (type == OpponentType.ANYONE) {
            body.forbid("is not yours to choose in a quick match: whoever waited is X and opens", "mark", "first");
            moveSeconds = moveSeconds.or(() -> Optional.of(QUICK_MATCH_SECONDS));
        }

        Name opponentName = named ? Name.parse("opponent.name", opponent.requiredText("name")) : null;
        Name as = body.text("as").map(name -> Name.parse("as", name)).orElse(null);
        if (as != null && opponentName != null && as.folded().equals(opponentName.folded())) {
            throw INVALID_REQUEST.because("as and opponent.name are the same guest. Give the two different names.");
        }
        return new StartRequest(
                type,
                opponent.word("level", Level.class).orElse(Level.CLASSIC),
                opponentName,
                as,
                body.word("mark", Mark.class).orElse(Mark.X),
                new Settings(
                        new Rules(body.size("size")),
                        body.word("first", Mark.class).orElse(Mark.X),
                        moveSeconds.orElse(null)));
    }
}
