package dev.noughts.cli.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.api.RunningClock;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.kernel.board.Mark;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Follows one game behind the prompt: its next state, the server's time, and whether the opponent is there. */
final class Lookout {
    private final Shell shell;
    private final PublicReads reads;
    private final SignedInPlayer account;
    private Instant serverTime = Instant.now();
    private long heardAt = System.nanoTime();
    private @Nullable Instant graceUntil;
    private boolean opponentAway;

    Lookout(Shell shell, PublicReads reads, SignedInPlayer account) {
        this.shell = shell;
        this.reads = reads;
        this.account = account;
    }

    /** The game once it has changed. Until then, or until this is cancelled, the player counts as connected. */
    CompletableFuture<GameSnapshot> after(GameSnapshot game) {
        return BackgroundWork.start("lookout", () -> reads.after(game, account.token(), this::hear));
    }

    /** Such as " (57 s left)" or " (X 4:58, O 3:12)", or nothing if no clock runs. */
    synchronized String timeLeft(GameSnapshot game) {
        Instant deadline = game.deadline();
        if (deadline == null) {
            return "";
        }
        Instant end = graceUntil != null && graceUntil.isAfter(deadline) ? graceUntil : deadline;
        Duration left = Duration.between(serverTime.plusNanos(System.nanoTime() - heardAt), end);
        RunningClock clock = game.clock();
        if (clock != null) {
            return " (" + Commentary.clocks(clock.left().with(game.board().turn(), left)) + ")";
        }
        long seconds = Math.round(left.toMillis() / 1000.0);
        return " (" + Commentary.time(Math.max(0, Math.min(requireNonNull(game.moveSeconds()), seconds))) + " left)";
    }

    synchronized void hear(GameSnapshot game) {
        // A 1.0.0 server does not give its time.
        serverTime = requireNonNullElseGet(game.now(), Instant::now);
        heardAt = System.nanoTime();
        boolean extended = graceUntil == null && game.graceUntil() != null;
        graceUntil = game.graceUntil();
        if (game.turn() == null) {
            return;
        }
        if (extended) {
            shell.notice("After the server's outage, this move has extra time" + timeLeft(game) + ".");
        }
        Mark mine = game.markOf(account.player());
        if (mine != null && game.away() != null && game.away().contains(mine.other()) != opponentAway) {
            opponentAway = !opponentAway;
            shell.notice(game.seat(mine.other()).label() + (opponentAway ? " is not connected." : " is back."));
        }
    }
}
