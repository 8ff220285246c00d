package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Collections.frequency;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.search.MoveReview;
import java.io.File;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** {@code noughts replay}. */
@Command(name = "replay", description = "Show a game event by event, checking each against the rules.")
public final class ReplayCommand extends ClientCommand implements Runnable {

    private static final Text NEXT = Text.of(TextStyle.FAINT, "Enter for the next event, q to quit: ");

    @Parameters(
            paramLabel = "GAME|FILE",
            description =
                    "A game's id or page address; or a saved /events answer, which needs no server. - is standard input.")
    private String source = "";

    @Option(names = "--step", description = "Wait for Enter after each move.")
    private boolean step;

    @Option(
            names = {"--analyse", "--analyze"},
            description = "Mark blunders, and show the better moves.")
    private boolean analyse;

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        if (step && source.equals("-")) {
            throw new Misuse("--step reads the keyboard, so the events cannot come from standard input. Name a file.");
        }
        boolean isFile = source.equals("-") || new File(source).exists();
        if (isFile) {
            Transcript log = Transcript.load(source, shell().in());
            show(log, verdicts(() -> Narrator.review(log).moves()));
            return;
        }
        GameAddress address = GameAddress.find(source)
                .orElseThrow(() ->
                        new CliError("\"" + source + "\" is not a file, a game's id or the address of its page."));
        PublicReads reads = new LocalPlayers(shell(), client.connect(address.server())).reads(who.name());
        Transcript log = bind(reads.events(address.id(), 0), Transcript.class);
        show(log, verdicts(() -> reads.analysis(address.id())));
        // A game's log ends with its result, so it does not have these.
        shell().out().lines(Commentary.aftermath(reads.game(address.id())));
    }

    private List<MoveReview> verdicts(Supplier<List<MoveReview>> analysis) {
        if (!analyse) {
            return List.of();
        }
        try (ProgressBar thinking = shell().progress("Analysing")) {
            return analysis.get();
        }
    }

    private void show(Transcript log, List<MoveReview> verdicts) {
        Narrator narrator = new Narrator(shell().out(), verdicts);
        for (JsonNode event : log.events()) {
            boolean moved = narrator.tell(log, event, true);
            boolean goesOn = !narrator.awaitsResult()
                    && narrator.version() < log.events().size();
            if (step && moved && goesOn && shell().keyboard().ask(NEXT).matches("(?i)q|quit|exit")) {
                return;
            }
        }
        narrator.conclude(log);
        if (analyse) {
            List<Mark> blamed = verdicts.stream()
                    .filter(MoveReview::blunder)
                    .map(MoveReview::mark)
                    .toList();
            shell().out()
                    .line("Blunders: " + frequency(blamed, Mark.X) + " by X, " + frequency(blamed, Mark.O) + " by O.");
        }
    }
}
