package dev.noughts.kernel.rules;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_WAITING;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_A_PLAYER;
import static dev.noughts.kernel.refusal.RefusalCode.SEAT_TAKEN;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.MatchPlayer;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Instant;
import java.util.Map;

/** How games start and get their players. */
public final class Seating {
    private Seating() {}

    public static GameStarted start(StartGame command, Instant now) {
        Opponent opponent = command.opponent();
        PlayerId invited = opponent instanceof Opponent.Invited invitation ? invitation.player() : null;
        if (command.host().equals(invited)) {
            throw INVALID_REQUEST.because("You cannot invite yourself. To play both sides, use a guest opponent.");
        }
        Settings settings = command.settings();
        return new GameStarted(
                command.gameId(),
                now,
                settings.rules(),
                settings.first(),
                opponent.type(),
                command.host(),
                seats(command),
                invited,
                settings.moveSeconds(),
                command.previous(),
                null,
                settings.clock(),
                settings.opening());
    }

    public static PlayerJoined join(GameState game, JoinGame command, Instant now) {
        PlayerId player = command.player();
        OpponentType type = game.start().opponent();
        boolean welcome = type == OpponentType.LINK
                || (type == OpponentType.PLAYER && game.participants().contains(player));
        if (!welcome) {
            throw NOT_A_PLAYER.because(
                    "Only a link game, or an invitation to you, can be joined. You can watch this one.");
        }
        Checks.atExpectedVersion(game, command);
        if (game.players().markOf(player) != null) {
            throw ALREADY_SEATED.because("You already have a seat in this game.");
        }
        return takeFreeSeat(game, player, now);
    }

    public static PlayerJoined match(GameState game, MatchPlayer command, Instant now) {
        if (game.status() == Status.WAITING && game.players().markOf(command.player()) != null) {
            throw ALREADY_WAITING.because(
                    "You are already waiting for a quick match in game " + game.id() + ". Wait there, or abort it.",
                    Map.of("gameId", game.id().toString()));
        }
        return takeFreeSeat(game, command.player(), now);
    }

    private static PlayerJoined takeFreeSeat(GameState game, PlayerId player, Instant now) {
        Mark free = game.players().free();
        if (free == null) {
            throw SEAT_TAKEN.because("Someone else has taken the seat. You can watch this game, or start another.");
        }
        Checks.notOver(game);
        return new PlayerJoined(game.id(), now, free, player);
    }

    private static Seats seats(StartGame command) {
        Mark mark = command.mark();
        Seats hostSeated = Seats.EMPTY.with(mark, command.host());
        if (command.opponent() instanceof Opponent.Computer computer) {
            return hostSeated.with(mark.other(), computer.level().player());
        }
        if (command.opponent() instanceof Opponent.Guest guests) {
            if (guests.guest().equals(guests.inHostSeat())) {
                throw INVALID_REQUEST.because("Both sides are the same guest. Give the two different names.");
            }
            return Seats.EMPTY.with(mark, guests.inHostSeat()).with(mark.other(), guests.guest());
        }
        return hostSeated;
    }
}
