package dev.noughts.kernel.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.Arrangement.TournamentRound;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.Supplier;

/** Games for the tests of the rules. Ada is X and the host; Bob is O. */
final class Games {
    static final GameId ID = new GameId(new UUID(0, 1));
    static final PlayerId ADA = new PlayerId("ada");
    static final PlayerId BOB = new PlayerId("bob");
    static final PlayerId EVE = new PlayerId("eve");
    static final Instant NOW = Instant.parse("2026-01-01T00:00:00Z");
    static final Supplier<Duration> NO_OUTAGE = ChronoUnit.FOREVER::getDuration;

    private Games() {}

    static GameState started(Opponent opponent, Size size, Integer moveSeconds) {
        return started(opponent, new Settings(new Rules(size), Mark.X, moveSeconds));
    }

    private static GameState started(Opponent opponent, Settings settings) {
        return GameState.evolve(null, Seating.start(new StartGame(ID, ADA, opponent, Mark.X, settings, null), NOW));
    }

    static GameState started(Opponent opponent) {
        return started(opponent, Size.CLASSIC, null);
    }

    static GameState playing(Size size, Integer moveSeconds, int... squares) {
        return playing(new Settings(new Rules(size), Mark.X, moveSeconds), squares);
    }

    static GameState playing(Settings settings, int... squares) {
        GameState waiting = started(new Opponent.Link(), settings);
        return play(waiting.after(Seating.join(waiting, new JoinGame(ID, BOB, null), NOW)), squares);
    }

    static GameState playing(int... squares) {
        return playing(Size.CLASSIC, null, squares);
    }

    static GameState arranged(PlayerId x, PlayerId o, int... squares) {
        return arranged(x, o, new Arrangement("cup"), squares);
    }

    static GameState inTournament(int... squares) {
        TournamentRound round = new TournamentRound(new TournamentId(new UUID(0, 2)), 1);
        return arranged(ADA, BOB, new Arrangement(null, round), squares);
    }

    private static GameState arranged(PlayerId x, PlayerId o, Arrangement arrangement, int[] squares) {
        ArrangeGame command = new ArrangeGame(ID, x, o, new Settings(Rules.CLASSIC, Mark.X, null), arrangement);
        return play(GameState.of(Arranging.arrange(command, NOW)).orElseThrow(), squares);
    }

    static GameState guests(int... squares) {
        return play(started(new Opponent.Guest(BOB, ADA)), squares);
    }

    static GameState play(GameState start, int... squares) {
        GameState game = start;
        for (int square : squares) {
            PlayerId player =
                    game.isGuestGame() ? ADA : game.players().of(game.board().turn());
            for (GameEvent event : Moves.claim(game, claim(player, square), NOW, NO_OUTAGE)) {
                game = game.after(event);
            }
        }
        return game;
    }

    static GameState aborted(GameState game) {
        return game.after(Leaving.abort(game, new AbortGame(ID, ADA, null), NOW));
    }

    static ClaimSquare claim(PlayerId player, int square) {
        return new ClaimSquare(ID, player, SquareChoice.of(square), null);
    }

    static Refusal assertRefused(RefusalCode code, Runnable decision) {
        Refusal refusal = catchThrowableOfType(Refusal.class, decision::run);
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.code()).isEqualTo(code);
        return refusal;
    }
}
