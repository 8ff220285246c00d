package dev.noughts.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.board.Advice;
import dev.noughts.cli.board.BoardPicture;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.search.MoveReview;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells a game event by event, folding each under the rules before it says a word about it. */
final class Narrator {
    private final Screen screen;
    private final List<MoveReview> verdicts;
    private @Nullable GameState game;
    private int version;
    private String skipped = "";

    /** Verdicts are the moves of the game's analysis, or none. */
    Narrator(Screen screen, List<MoveReview> verdicts) {
        this.screen = screen;
        this.verdicts = verdicts;
    }

    /** Checks a log without a word, and returns its game. */
    static GameState check(Transcript log) {
        Narrator silent = new Narrator(new Screen(OutputStream.nullOutputStream(), UTF_8, false), List.of());
        log.events().forEach(event -> silent.tell(log, event, false));
        silent.conclude(log);
        return requireNonNull(silent.game);
    }

    static Text numbered(int number) {
        return Text.of(TextStyle.FAINT, String.format(Locale.ROOT, "%3d  ", number));
    }

    /** What the analysis says of the move that led to this board, if there is an analysis. */
    static Text verdict(Board board, List<MoveReview> verdicts) {
        int move = board.moves().size();
        return move > verdicts.size() ? Text.EMPTY : Advice.verdict(board.size(), verdicts.get(move - 1));
    }

    /** How many moves have been told. */
    int moves() {
        return game == null ? 0 : game.board().moves().size();
    }

    int version() {
        return version;
    }

    /** Whether there is a next event that belongs with the one just told: a final move's result. */
    boolean awaitsResult() {
        return game != null && game.awaitsResult();
    }

    /** Tells one event of an {@code /events} answer, and returns whether it was a move. An opening counts as one. */
    boolean tell(Transcript log, JsonNode written, boolean draws) {
        version++;
        Text number = numbered(version);
        GameEvent event;
        try {
            event = log.read(written, version).orElse(null);
            if (event == null) {
                String type = written.path("type").asString();
                if (skipped.isEmpty()) {
                    skipped = " Event " + version + " was skipped, since its type is unknown: " + type + ".";
                }
                screen.line(number.plus(TextStyle.FAINT, type + " is unknown to this version, and is skipped."));
                return false;
            }
            game = GameState.evolve(game, event);
        } catch (IllegalEvent e) {
            throw new CliError(
                    "Event " + version + Transcript.summary(written) + " is wrong. " + e.getMessage() + skipped, e);
        }
        screen.line(number.plus(describe(log.commentary(), game, event)));
        if (event instanceof GameStarted start && start.arrangement() != null) {
            Arrangement.TournamentRound round = start.round();
            screen.line(
                    "     " + Commentary.arranged(start.arrangement().tag(), round == null ? null : round.number()));
        }
        boolean moved = event instanceof SquareClaimed && !game.awaitsOpening();
        if (moved) {
            if (draws) {
                drawBoard();
            }
            screen.lines(Commentary.overshoot(game.board()));
        }
        return moved;
    }

    void drawBoard() {
        BoardPicture.draw(screen, requireNonNull(game).board());
    }

    /** Says where an unfinished game stands. */
    void conclude(Transcript log) {
        if (game == null) {
            throw new CliError("There is no GameStarted event, so there is no game to show.");
        }
        if (game.awaitsResult()) {
            throw new CliError(
                    "Event " + (version + 1) + " is missing. A final move is always followed by its result." + skipped);
        }
        if (game.awaitsOpening()) {
            throw new CliError(
                    "Event " + (version + 1) + " is missing. The whole opening is played at once." + skipped);
        }
        Mark turn = game.turn();
        if (turn != null) {
            screen.line(Text.of("The game is not over: ")
                    .plus(log.commentary().who(turn))
                    .plus(" is to move."));
        } else if (!game.isOver()) {
            screen.line("The game is waiting for a second player.");
        }
    }

    private Text describe(Commentary commentary, GameState game, GameEvent event) {
        return switch (event.type()) {
            case GAME_STARTED -> opening(commentary, game);
            case PLAYER_JOINED -> commentary.who(((PlayerJoined) event).mark()).plus(" joins.");
            case SQUARE_CLAIMED -> lastMove(commentary, game);
            case GAME_WON, GAME_DRAWN, GAME_ABORTED ->
                commentary.result(new GameResult(game.winner(), ((GameEnded) event).reason()), game.isForfeit());
        };
    }

    private static Text opening(Commentary commentary, GameState game) {
        Mark free = game.players().free();
        Text who = free == null || game.isArranged()
                ? commentary.pairing()
                : commentary.who(free.other()).plus(" starts a game");
        return who.plus(". " + Commentary.rules(game.settings()));
    }

    private Text lastMove(Commentary commentary, GameState game) {
        Board board = game.board();
        TimeLeft left = game.timeLeft();
        String aside = left == null ? "" : " (" + Commentary.clocks(left) + ")";
        return commentary
                .lastMove(board)
                .plus(
                        TextStyle.FAINT,
                        board.moves().size() <= game.start().opening().size() ? " (opening)" : aside)
                .plus(verdict(board, verdicts));
    }
}
