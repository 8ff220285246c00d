package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Collections.frequency;

import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.search.Analysis;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.MoveReview;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code noughts replay}. */
@Command(name = "replay", description = "Show a game or a record move by move, checking each against the rules.")
public final class ReplayCommand extends ClientCommand implements Runnable {
    private static final Budget THINKING = Budget.of(Duration.ofSeconds(8), System::nanoTime);
    private static final Text NEXT = Text.of(TextStyle.FAINT, "Enter for the next event, q to quit: ");

    @Parameters(
            paramLabel = "GAME|FILE",
            description = "A game's id or page address; or a file, which needs no server: PSQ, SGF, PlayOK, moves such"
                    + " as h8 i9, or a saved /events answer. - is standard input.")
    private String source = "";

    @Option(names = "--step", description = "Wait for Enter after each move.")
    private boolean step;

    @Option(
            names = {"--analyse", "--analyze"},
            description = "Mark blunders, and show the better moves.")
    private boolean analyse;

    @Mixin
    private RecordOptions reading = new RecordOptions();

    @Mixin
    private NameOption who = new NameOption();

    /** What to type to name the same game again, if anything does. */
    private @Nullable String again;

    @Override
    public void run() {
        boolean piped = source.equals(GameSource.STANDARD_INPUT);
        if (step && piped) {
            throw new Misuse("--step reads the keyboard, so the events cannot come from standard input. Name a file.");
        }
        GameSource found = GameSource.open(client, source, who.name(), reading.givens());
        found.checked(reading.game);
        again = piped ? null : quoted(source) + reading.typed();
        if (found instanceof GameSource.OnServer stored) {
            again = client.reference(stored.server(), stored.id());
            Transcript log = bind(stored.reads().events(stored.id(), 0), Transcript.class);
            show(log, verdicts(() -> stored.reads().analysis(stored.id())));
            // A game's log ends with its result, so it does not have these.
            shell().out().lines(Commentary.aftermath(stored.reads().game(stored.id())));
        } else if (found instanceof GameSource.Logged saved) {
            show(saved.log(), verdicts(() -> review(Narrator.check(saved.log()))));
        } else {
            GameRecord game = ((GameSource.Listed) found).pick(reading.game, shell().err());
            List<MoveReview> verdicts = verdicts(() -> review(game.board()));
            if (new Recital(shell().out(), game, verdicts).tell(this::goesOnAfter)) {
                sumUp(game.board().moves().size(), verdicts);
            }
        }
    }

    private List<MoveReview> verdicts(Supplier<List<MoveReview>> analysis) {
        if (!analyse) {
            return List.of();
        }
        try (ProgressBar thinking = shell().progress("Analysing")) {
            return analysis.get();
        }
    }

    private static List<MoveReview> review(GameState game) {
        if (!game.isOver() && game.start().opponent() != OpponentType.COMPUTER) {
            throw new CliError("A game between people is analysed only once it is over. Leave --analyse out.");
        }
        return review(game.board());
    }

    private static List<MoveReview> review(Board board) {
        return Analysis.ofGame(board, THINKING).moves();
    }

    private void show(Transcript log, List<MoveReview> verdicts) {
        Narrator narrator = new Narrator(shell().out(), verdicts);
        for (JsonNode event : log.events()) {
            boolean moved = narrator.tell(log, event, true);
            boolean hasMore = !narrator.awaitsResult()
                    && narrator.version() < log.events().size();
            if (moved && hasMore && !goesOnAfter(narrator.moves())) {
                return;
            }
        }
        narrator.conclude(log);
        sumUp(narrator.moves(), verdicts);
    }

    private boolean goesOnAfter(int move) {
        if (!step) {
            return true;
        }
        offer("To play on from here: ", " --move " + move);
        boolean goesOn = !shell().keyboard().ask(NEXT).matches("(?i)q|quit|exit");
        if (goesOn) {
            shell().farewell().set(null);
        }
        return goesOn;
    }

    private void sumUp(int moves, List<MoveReview> verdicts) {
        if (analyse) {
            List<Mark> blamed = verdicts.stream()
                    .filter(MoveReview::blunder)
                    .map(MoveReview::mark)
                    .toList();
            shell().out()
                    .line("Blunders: " + frequency(blamed, Mark.X) + " by X, " + frequency(blamed, Mark.O) + " by O.");
        }
        if (moves > 0) {
            offer("To play on after the first N of these " + moves + " moves: ", " --move N");
        }
    }

    private void offer(String words, String option) {
        shell().farewell().set(again == null ? null : words + "noughts play --from " + again + option);
    }

    private static String quoted(String file) {
        return file.matches("[\\p{L}\\p{N}_./:@+=,-]+") ? file : "'" + file.replace("'", "'\\''") + "'";
    }
}
