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
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One game after another between the same two players, or as they are arranged, until someone has had enough. */
final class Sitting {
    private final Shell shell;
    private final Screen out;
    private final Client client;
    private final SignedInPlayer account;
    private final PublicReads reads;
    private final PlayerActions actions;
    private final Seeks seeks;
    private final ArrangedGames arranged;
    private boolean rematching;

    Sitting(Client client, Connection connection, SignedInPlayer account, ArrangedGames arranged) {
        this.shell = client.shell();
        this.out = shell.out();
        this.client = client;
        this.account = account;
        this.reads = account.reads(connection);
        this.arranged = arranged;
        this.actions = new PlayerActions(connection, account.token());
        this.seeks = new Seeks(connection, account);
    }

    void play(GameSnapshot first, boolean isNew) {
        GameSnapshot game = playOut(first, isNew);
        while (game.isFull()) {
            GameSnapshot next = following(game);
            if (next == null) {
                declineOffer(game);
                return;
            }
            out.blank();
            game = playOut(next, true);
        }
    }

    /** The rematch, if the user wants it. For a person, the question gives way to an arranged game. */
    private @Nullable GameSnapshot following(GameSnapshot finished) {
        CompletableFuture<GameSnapshot> next = shell.isInteractive() ? arranged.next() : new CompletableFuture<>();
        String answer;
        do {
            answer = shell.keyboard().askUntil(next, () -> Text.of("Play again? (y/n) "));
        } while (answer != null && !isYesOrNo(answer));
        next.cancel(false);
        if (!next.isCancelled()) {
            return next.join();
        }
        rematching = true;
        return requireNonNull(answer).matches("(?i)y|yes") ? rematchOf(finished) : null;
    }

    /** An old game's rematch may itself be over. The series then goes on at its end. */
    private GameSnapshot rematchOf(GameSnapshot finished) {
        GameSnapshot next = actions.rematch(reads.now(finished));
        while (next.status().isOver() && next.isFull()) {
            next = actions.rematch(next);
        }
        return next;
    }

    /** Returns the game that ended, which is another if the user has switched. */
    GameSnapshot playOut(GameSnapshot start, boolean isNew) {
        try {
            return playUnlessSwitched(start, isNew);
        } catch (Switching switching) {
            out.line(start.isSeek() ? "" : "This game is kept. " + howToResume(start));
            return playOut(switching.game(), true);
        }
    }

    private String howToResume(GameSnapshot game) {
        TournamentId tournament = game.tournament();
        return howToResume(
                tournament == null
                        ? "play " + reference(game)
                        : "tournament play "
                                + client.reference(reads.connection().server(), tournament),
                account);
    }

    static String howToResume(String command, SignedInPlayer account) {
        return "To resume: noughts " + command + account.nameOption();
    }

    private String reference(GameSnapshot game) {
        return client.reference(reads.connection().server(), game.id());
    }

    private GameSnapshot playUnlessSwitched(GameSnapshot start, boolean isNew) {
        arranged.sitAt(start);
        String howToResume = howToResume(start);
        shell.farewell().setAction(() -> start.isSeek() ? seeks.leave(start, howToResume) : howToResume);
        if (isNew) {
            seeks.withdrawFor(start);
        }
        Turns turns = new Turns(shell, reads, actions, account, arranged);
        GameSnapshot game = awaitOpponent(turns, start);
        shell.farewell().set(howToResume);
        Commentary commentary = new Commentary(game.players());
        if (game.isFull()) {
            out.line(commentary.pairing().plus(". " + Commentary.rules(game.settings())));
            if (game.arranged()) {
                out.line(Commentary.arranged(game.tag(), game.round()));
            }
            game = turns.playOut(game);
        }
        shell.farewell()
                .set(
                        game.board().moves().isEmpty()
                                ? null
                                : "To look back: noughts replay " + reference(start) + " --analyse");
        out.line(commentary.result(requireNonNull(game.result()), game.forfeit()));
        if (game.isFull()) {
            out.lines(Commentary.aftermath(reads.rated(game)));
            if (game.settings().opening().isEmpty()) {
                showScore(game.seat(Mark.X), game.seat(Mark.O));
            }
        }
        return game;
    }

    private void showScore(Participant x, Participant o) {
        PublicReads.Versus score = reads.versus(x, o);
        out.line("Wins: " + x.label() + " " + score.wins() + ", " + o.label() + " " + score.losses() + ". Ties: "
                + score.ties() + ".");
    }

    private GameSnapshot awaitOpponent(Turns turns, GameSnapshot start) {
        if (start.status() == Status.WAITING) {
            String page = reads.connection().server().pageOf(start.id());
            Participant invited = start.invited();
            if (start.opponent() == OpponentType.ANYONE) {
                out.line("Looking for an opponent, for up to 5 minutes. " + Commentary.rules(start.settings()));
            } else {
                out.line((rematching ? "Rematch offered. " : "")
                        + (invited == null ? "Your opponent" : invited.label())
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

    private boolean isYesOrNo(String answer) {
        boolean is = answer.matches("(?i)y|yes|n|no|q|quit|exit");
        if (!is) {
            out.warn("Invalid choice. Type y or n.");
        }
        return is;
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
}
