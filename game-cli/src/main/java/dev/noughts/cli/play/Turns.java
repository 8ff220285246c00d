package dev.noughts.cli.play;

import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.board.Advice;
import dev.noughts.cli.board.BoardPicture;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.board.SquareNames;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.UserLeft;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The turns of one game: asks for the user's moves, waits for the other side's, and draws the board after each. */
record Turns(Shell shell, PublicReads reads, PlayerActions actions, Participant me) {
    private static final String WORDS = "hint, resign, abort, help or quit";

    GameSnapshot playOut(GameSnapshot start) {
        GameSnapshot game = start;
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
        boolean computerThinks = game.turn() != null && game.seat(game.turn()).isComputer();
        if (!myTurn && (computerThinks || !shell.isInteractive())) {
            return reads.after(game);
        }
        CompletableFuture<?> news = shell.isInteractive() ? newsOf(game) : new CompletableFuture<>();
        while (true) {
            String typed = shell.keyboard().askUntil(news, myTurn ? prompt(game) : waitingPrompt(game));
            try {
                GameSnapshot changed = typed == null ? reads.now(game) : obey(game, typed);
                if (changed != null) {
                    return changed.continues(game) ? changed : reads.now(game);
                }
            } catch (Refused refused) {
                if (typed == null) {
                    throw refused;
                }
                // Any refusal may mean that the server has lost what is on the screen.
                GameSnapshot now = reads.now(game);
                if (refused.is(RefusalCode.VERSION_CONFLICT) || refused.is(RefusalCode.GAME_OVER)) {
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
        switch (typed.toLowerCase(Locale.ROOT)) {
            case "quit", "q", "exit" -> throw UserLeft.byChoice();
            case "resign" -> {
                return actions.resign(game.id());
            }
            case "abort" -> {
                return actions.abort(game.id());
            }
            case "help", "?" -> help(game.board().size());
            default -> {
                if (game.isTurnOf(me)) {
                    return takeTurn(game, typed);
                }
                shell.out().warn("It is not your turn. You can resign, abort or quit.");
            }
        }
        return null;
    }

    private @Nullable GameSnapshot takeTurn(GameSnapshot game, String typed) {
        Size size = game.board().size();
        OptionalInt square = SquareNames.parse(size, typed);
        if (typed.equalsIgnoreCase("hint")) {
            shell.out().line(Advice.hint(size, actions.analyse(game.board())));
        } else if (square.isEmpty()) {
            shell.out().warn("Invalid choice. Type " + SquareNames.allowed(size) + ",");
            shell.out().warn("or " + WORDS + ".");
        } else if (!game.board().isFree(square.getAsInt())) {
            shell.out().warn("Already taken. Choose a free square.");
        } else {
            return actions.move(game, square.getAsInt());
        }
        return null;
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
        }
    }

    /** Completes when the game changes or the server goes away, so that the prompt can give way to either. */
    private CompletableFuture<?> newsOf(GameSnapshot game) {
        // A fault is reported when the game is fetched again.
        return CompletableFuture.runAsync(() -> reads.quietlyAfter(game), task -> new Thread(task, "news").start())
                .exceptionally(fault -> null);
    }

    private static Text prompt(GameSnapshot game) {
        Text prompt = new Commentary(game.players()).who(game.board().turn()).plus(", your move");
        if (game.deadline() != null && game.moveSeconds() != null) {
            long left =
                    Math.round(Duration.between(Instant.now(), game.deadline()).toMillis() / 1000.0);
            prompt = prompt.plus(" (" + Commentary.time(Math.max(0, Math.min(game.moveSeconds(), left))) + " left)");
        }
        return prompt.plus(": ");
    }

    private static Text waitingPrompt(GameSnapshot game) {
        Participant awaited = game.awaited();
        return Text.of(TextStyle.FAINT, "Waiting for " + (awaited == null ? "an opponent" : awaited.name()) + "... ");
    }

    private void help(Size size) {
        shell.out().line("Get " + size.inARow() + " in a row: across, down or diagonally.");
        shell.out().line("Type " + SquareNames.allowed(size) + ", or one of these:");
        shell.out().line("  hint    ask the engine for a good move");
        shell.out().line("  resign  give the game to the other side");
        shell.out().line("  abort   call it off with no result, until both sides have moved");
        shell.out().line("  quit    leave; the game is kept, and any clock runs on");
    }
}
