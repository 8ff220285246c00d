package dev.noughts.cli.play;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.board.Advice;
import dev.noughts.cli.board.BoardPicture;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.board.SquareNames;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.ServerOffer;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The turns of one game: asks for the user's moves, waits for the other side's, and draws the board after each. */
final class Turns {
    static final String QUIT = "(?i)quit|q|exit";

    private final Shell shell;
    private final PublicReads reads;
    private final PlayerActions actions;
    private final Participant me;
    private final Lookout lookout;
    private final ArrangedGames arranged;
    private @Nullable ServerOffer installation;
    private boolean hasMoved;

    Turns(Shell shell, PublicReads reads, PlayerActions actions, SignedInPlayer account, ArrangedGames arranged) {
        this.shell = shell;
        this.reads = reads;
        this.actions = actions;
        this.arranged = arranged;
        this.me = account.player();
        this.lookout = new Lookout(shell, reads, account);
    }

    GameSnapshot playOut(GameSnapshot start) {
        GameSnapshot game = start;
        if (game.deadline() != null) {
            // The first prompt needs the server's time.
            lookout.hear(reads.now(game));
        }
        BoardPicture.draw(shell.out(), game.board());
        while (!game.status().isOver()) {
            GameSnapshot next = next(game);
            showMoves(game.board(), next);
            game = next;
        }
        return game;
    }

    /** The game after the user or anyone else has done something. */
    GameSnapshot next(GameSnapshot game) {
        boolean myTurn = game.isTurnOf(me);
        // A script's own turn needs no lookout, unless there is a clock or someone far away to see that it is there.
        boolean alone = game.deadline() == null && (game.isAgainstComputer() || game.isGuestGame());
        CompletableFuture<GameSnapshot> news =
                myTurn && alone && !shell.isInteractive() ? new CompletableFuture<>() : lookout.after(game);
        try {
            return myTurn || listensWhileWaiting(game, news) ? ask(game, news) : BackgroundWork.await(news);
        } finally {
            news.cancel(true);
        }
    }

    /** A pipe's lines wait for their turn, unless they would end the wait. After a move, its reply is shown first. */
    private boolean listensWhileWaiting(GameSnapshot game, CompletableFuture<?> news) {
        if (game.isAgainstComputer() || shell.isInteractive()) {
            return !game.isAgainstComputer();
        }
        if (hasMoved) {
            return false;
        }
        CompletableFuture<Boolean> leaves = shell.keyboard()
                .peek()
                .thenApply(next -> next.map(line -> line.matches(QUIT)
                                || line.equalsIgnoreCase("switch")
                                || (!game.isFull() && line.equalsIgnoreCase("abort")))
                        .orElse(game.isSeek()));
        return BackgroundWork.await(leaves.applyToEither(news.handle((changed, fault) -> false), first -> first));
    }

    private GameSnapshot ask(GameSnapshot game, CompletableFuture<GameSnapshot> news) {
        while (true) {
            String typed = shell.keyboard().askUntil(news, () -> prompt(game));
            if (typed == null) {
                return BackgroundWork.await(news);
            }
            try {
                GameSnapshot changed = obey(game, typed);
                if (changed != null) {
                    return changed.continues(game) ? changed : reads.now(game);
                }
            } catch (Refused refused) {
                if (refused.is(RefusalCode.BANNED, RefusalCode.BLOCKED)) {
                    // There is nothing to resume.
                    shell.farewell().set(null);
                    throw refused;
                }
                // Any refusal may mean that the server has lost what is on the screen.
                GameSnapshot now = reads.now(game);
                if (refused.is(RefusalCode.VERSION_CONFLICT, RefusalCode.GAME_OVER)) {
                    shell.out().warn("The game moved on before that arrived.");
                    return now;
                }
                if (refused.is(RefusalCode.UNAUTHENTICATED)) {
                    throw refused;
                }
                shell.out().warn(refused.getMessage());
            }
        }
    }

    /** Returns null if the game stands as it did. */
    private @Nullable GameSnapshot obey(GameSnapshot game, String typed) {
        if (typed.matches(QUIT)) {
            throw UserLeft.byChoice();
        }
        switch (typed.toLowerCase(Locale.ROOT)) {
            case "resign" -> {
                return actions.resign(game.id());
            }
            case "abort" -> {
                return actions.abort(game);
            }
            case "switch" -> {
                GameSnapshot other = arranged.other().orElse(null);
                if (other != null) {
                    throw new Switching(other);
                }
                shell.out().warn("No other game has been arranged for you.");
            }
            case "help", "?" -> help(game);
            case "hint" -> hint(game);
            default -> {
                if (game.isTurnOf(me)) {
                    return takeTurn(game, typed);
                }
                shell.out()
                        .warn("It is not your turn. You can resign" + (game.arranged() ? "" : ", abort") + " or quit.");
            }
        }
        return null;
    }

    private @Nullable GameSnapshot takeTurn(GameSnapshot game, String typed) {
        Size size = game.board().size();
        OptionalInt square = SquareNames.parse(size, typed);
        if (square.isEmpty()) {
            shell.out().warn("Invalid choice. Type " + SquareNames.allowed(size) + ",");
            shell.out()
                    .warn("or " + (givesHints(game) ? "hint, " : "") + "resign, " + (game.arranged() ? "" : "abort, ")
                            + "help or quit.");
        } else if (!game.board().isFree(square.getAsInt())) {
            shell.out().warn("Already taken. Choose a free square.");
        } else {
            hasMoved = true;
            return actions.move(game, square.getAsInt());
        }
        return null;
    }

    private boolean givesHints(GameSnapshot game) {
        if (!game.isAgainstComputer()) {
            return false;
        }
        if (installation == null) {
            installation = ServerOffer.of(reads.connection());
        }
        return installation.positionAnalysis();
    }

    private void hint(GameSnapshot game) {
        if (givesHints(game)) {
            shell.out().line(Advice.hint(game.size(), actions.analyse(game.board())));
        } else if (game.isAgainstComputer()) {
            shell.out().warn("This server's engine does not help during a game. It can analyse it afterwards.");
        } else {
            shell.out().warn("The engine does not help in a game between people. It can analyse it afterwards.");
        }
    }

    private void showMoves(Board shown, GameSnapshot game) {
        Board board = shown;
        List<Integer> moves = game.board().moves();
        while (board.moves().size() < moves.size()) {
            board = board.claim(moves.get(board.moves().size()));
            if (!game.isGuestGame() && board.turn().other() != game.markOf(me)) {
                shell.out().line(new Commentary(game.players()).lastMove(board));
            }
            BoardPicture.draw(shell.out(), board);
            shell.out().lines(Commentary.overshoot(board));
        }
    }

    private Text prompt(GameSnapshot game) {
        if (game.isTurnOf(me)) {
            return new Commentary(game.players())
                    .who(game.board().turn())
                    .plus(", your move" + lookout.timeLeft(game) + ": ");
        }
        Participant awaited = game.awaited();
        return Text.of(
                TextStyle.FAINT,
                "Waiting for " + (awaited == null ? "an opponent" : awaited.label())
                        + (game.clock() == null ? "" : lookout.timeLeft(game)) + "... ");
    }

    private void help(GameSnapshot game) {
        Size size = game.size();
        shell.out().line("Get " + Commentary.goal(game.rules()) + ": across, down or diagonally.");
        shell.out().line("Type " + SquareNames.allowed(size) + ", or one of these:");
        if (givesHints(game)) {
            shell.out().line("  hint    ask the engine for a good move");
        }
        shell.out().line("  resign  give the game to the other side");
        if (!game.arranged()) {
            shell.out().line("  abort   call it off with no result, until both sides have moved");
        }
        if (arranged.other().isPresent()) {
            shell.out().line("  switch  go to a game that has been arranged for you");
        }
        shell.out()
                .line("  quit    leave; "
                        + (game.isSeek() ? "the quick match is withdrawn" : "the game is kept, and any clock runs on"));
    }
}
