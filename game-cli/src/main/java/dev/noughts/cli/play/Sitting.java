package dev.noughts.cli.play;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;

/** One game after another between the same two players, until someone has had enough. */
final class Sitting {
    private final Shell shell;
    private final Screen out;
    private final Client client;
    private final SignedInPlayer account;
    private final PublicReads reads;
    private final PlayerActions actions;
    private final Seeks seeks;
    private boolean rematching;

    Sitting(Client client, Connection connection, SignedInPlayer account) {
        this.shell = client.shell();
        this.out = shell.out();
        this.client = client;
        this.account = account;
        this.reads = new PublicReads(connection);
        this.actions = new PlayerActions(connection, account.token());
        this.seeks = new Seeks(connection, account);
    }

    void play(GameSnapshot first, boolean isNew) {
        GameSnapshot game = playOut(first, isNew);
        while (game.isFull() && wantsAnother()) {
            out.blank();
            rematching = true;
            game = playOut(rematchOf(game), true);
        }
        if (game.isFull()) {
            declineOffer(game);
        }
    }

    /** An old game's rematch may itself be over. The series then goes on at its end. */
    private GameSnapshot rematchOf(GameSnapshot finished) {
        GameSnapshot next = actions.rematch(reads.now(finished));
        while (next.status().isOver() && next.isFull()) {
            next = actions.rematch(next);
        }
        return next;
    }

    private GameSnapshot playOut(GameSnapshot start, boolean isNew) {
        String reference = client.reference(reads.connection().server(), start.id());
        String howToResume = "To resume: noughts play " + reference
                + (account.usual() ? "" : " --name " + quoted(account.player().name()));
        shell.farewell().setAction(() -> start.isSeek() ? seeks.leave(start, howToResume) : howToResume);
        if (isNew) {
            seeks.withdrawFor(start);
        }
        Turns turns = new Turns(shell, reads, actions, account);
        GameSnapshot game = awaitOpponent(turns, start);
        shell.farewell().set(howToResume);
        Commentary commentary = new Commentary(game.players());
        if (game.isFull()) {
            out.line(commentary.pairing().plus(". " + Commentary.rules(game.board(), game.moveSeconds())));
            game = turns.playOut(game);
        }
        shell.farewell()
                .set(
                        game.board().moves().isEmpty()
                                ? null
                                : "To look back: noughts replay " + reference + " --analyse");
        out.line(commentary.result(requireNonNull(game.result())));
        if (game.isFull()) {
            showScore(game.seat(Mark.X), game.seat(Mark.O));
        }
        return game;
    }

    private void showScore(Participant x, Participant o) {
        PublicReads.Versus score = reads.versus(x, o);
        out.line("Wins: " + x.name() + " " + score.wins() + ", " + o.name() + " " + score.losses() + ". Ties: "
                + score.ties() + ".");
    }

    private GameSnapshot awaitOpponent(Turns turns, GameSnapshot start) {
        if (start.status() == Status.WAITING) {
            String page = reads.connection().server().pageOf(start.id());
            Participant invited = start.invited();
            if (start.opponent() == OpponentType.ANYONE) {
                out.line("Looking for an opponent, for up to 5 minutes. "
                        + Commentary.rules(start.board(), start.moveSeconds()));
            } else {
                out.line((rematching ? "Rematch offered. " : "")
                        + (invited == null ? "Your opponent" : invited.name())
                        + " can open this address, or give it to \"noughts play\":");
                out.line(Text.of("  ").plus(TextStyle.STRONG, page));
            }
        }
        GameSnapshot game = start;
        while (game.status() == Status.WAITING) {
            game = turns.next(game);
        }
        return game;
    }

    private boolean wantsAnother() {
        while (true) {
            String answer = shell.keyboard().ask(Text.of("Play again? (y/n) "));
            if (answer.matches("(?i)y|yes|n|no|q|quit|exit")) {
                return answer.matches("(?i)y|yes");
            }
            out.warn("Invalid choice. Type y or n.");
        }
    }

    /** The other person may have said yes already, and would be left waiting. */
    private void declineOffer(GameSnapshot finished) {
        GameId next = reads.now(finished).next();
        GameSnapshot offer = next == null ? null : reads.game(next);
        if (offer != null
                && offer.status() == Status.WAITING
                && account.player().is(offer.invited())) {
            try {
                actions.abort(offer);
            } catch (Refused refused) {
                refused.rethrowUnless(RefusalCode.GAME_OVER, RefusalCode.VERSION_CONFLICT);
            }
        }
    }

    private static String quoted(String name) {
        return name.matches("[\\p{L}\\p{N}_]+") ? name : "'" + name.replace("'", "'\\''") + "'";
    }
}
