package dev.noughts.server.games;

import static dev.noughts.server.request.Body.EXPECTED_VERSION;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.CancelGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Values;

/** Reads the commands to one game, whichever way they came in. */
public final class GameRequests {
    private GameRequests() {}

    /** Any of the methods below. */
    public interface Reader {
        PlayerRequest read(String game, PlayerId player, Body body);
    }

    public static PlayerRequest move(String game, PlayerId player, Body body) {
        body.allow("square", "row", "column", EXPECTED_VERSION);
        SquareChoice choice = new SquareChoice(
                body.number("square").orElse(null),
                body.number("row").orElse(null),
                body.number("column").orElse(null));
        return new ClaimSquare(Values.gameId(game), player, choice, body.expectedVersion());
    }

    public static PlayerRequest resign(String game, PlayerId player, Body body) {
        Mark mark =
                body.allow("mark", EXPECTED_VERSION).word("mark", Mark.class).orElse(null);
        return new Resign(Values.gameId(game), player, mark, body.expectedVersion());
    }

    public static PlayerRequest join(String game, PlayerId player, Body body) {
        return new JoinGame(
                Values.gameId(game), player, body.allow(EXPECTED_VERSION).expectedVersion());
    }

    public static PlayerRequest abort(String game, PlayerId player, Body body) {
        return new AbortGame(
                Values.gameId(game), player, body.allow(EXPECTED_VERSION).expectedVersion());
    }

    public static PlayerRequest rematch(String game, PlayerId player, Body body) {
        Mark first =
                body.allow("first", EXPECTED_VERSION).word("first", Mark.class).orElse(null);
        return new Rematch(Values.gameId(game), player, first, body.expectedVersion());
    }

    static CancelGame cancel(String game, Body body) {
        return new CancelGame(Values.gameId(game), body.allow(EXPECTED_VERSION).expectedVersion());
    }
}
