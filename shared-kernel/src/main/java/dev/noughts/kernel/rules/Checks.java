package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_STARTED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.VERSION_CONFLICT;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.PlayerCommand;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The conditions that several commands share. */
final class Checks {
    private Checks() {}

    static void seated(GameState game, PlayerId player) {
        if (!game.isPlayedBy(player, Mark.X) && !game.isPlayedBy(player, Mark.O)) {
            throw NOT_A_PLAYER.because(
                    player.equals(game.invited()) && !game.isOver()
                            ? "You are invited to this game but have no seat yet. Join it first."
                            : "You have no seat in this game. You can watch it, or start one of your own.");
        }
    }

    static void atExpectedVersion(GameState game, PlayerCommand command) {
        atVersion(game, command.expectedVersion());
    }

    static void atVersion(GameState game, @Nullable Integer expected) {
        if (expected != null && expected != game.version()) {
            throw VERSION_CONFLICT.because(
                    "The game is at version " + game.version() + ", not " + expected + ". Read it again, then decide.",
                    Map.of("version", game.version()));
        }
    }

    static void notOver(GameState game) {
        if (game.isOver()) {
            throw GAME_OVER.because("This game is over. Ask for a rematch, or start a new game.");
        }
    }

    static void inPlay(GameState game) {
        notOver(game);
        if (game.hasFreeSeat()) {
            throw GAME_NOT_STARTED.because("This game still waits for its second player. Wait for them, or abort it.");
        }
    }
}
