package dev.noughts.cli.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.record.Reading;
import dev.noughts.kernel.record.RecordFormat;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code noughts convert}. */
@Command(
        name = "convert",
        description = "Write a game, or every game in a file, in another format.",
        footer = "%nGames go to standard output, and notes to standard error. A broken game is%n"
                + "reported and the others are still written, with exit status 1.")
public final class ConvertCommand extends ClientCommand implements Runnable {
    private static final Rules ASSUMED_OF_MOVES = Rules.parse("15x15x5");

    @Parameters(
            paramLabel = "FILE|GAME",
            description = "A file that replay reads, or - for standard input; or a game's id or page address.")
    private String source = "";

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "json (a line for each game), psq, sgf or moves.")
    private String target = "";

    @Mixin
    private RecordOptions reading = new RecordOptions();

    @Mixin
    private NameOption who = new NameOption();

    /** Each with the games that it is about, so that a collection gets it once. */
    private final Map<String, List<Integer>> notes = new LinkedHashMap<>();

    @Override
    public void run() {
        RecordFormat format = format();
        GameSource games = GameSource.open(client, source, who.name(), reading.givens());
        int first = games.checked(reading.game);
        int count = reading.game == null ? games.count() : 1;
        int broken = 0;
        for (int number = first; number < first + count; number++) {
            String problem = write(games.read(number), format);
            if (problem != null && count == 1) {
                throw new CliError(problem);
            } else if (problem != null) {
                shell().err().line("noughts: " + problem);
                broken++;
            }
        }
        notes.forEach((note, about) -> shell().err().line((count == 1 ? "" : subject(about, count)) + note));
        if (format == RecordFormat.PSQ && count > 1) {
            shell().err().line("Other programs read only the first game of a PSQ file. --game N writes one alone.");
        }
        if (broken > 0) {
            throw new CliError(broken + " of " + count + " games could not be written.");
        }
    }

    /** Null for JSON. */
    private @Nullable RecordFormat format() {
        return target.strip().equalsIgnoreCase("json")
                ? null
                : Words.parse(RecordFormat.class, target)
                        .orElseThrow(() -> new Misuse(
                                "--to must be one of json, psq, sgf, moves, not " + Words.quote(target) + "."));
    }

    /** Returns why the game cannot be written, if it cannot. */
    private @Nullable String write(Reading read, @Nullable RecordFormat format) {
        if (!(read instanceof Reading.Opened opened)) {
            return ((Reading.Broken) read).problem();
        }
        GameRecord game = opened.game();
        try {
            shell().out().bytes((format == null ? JsonLine.write(game) : format.write(game)).getBytes(UTF_8));
        } catch (Refusal unfit) {
            return "Game " + read.number() + ": " + unfit.detail();
        }
        List<String> said = new ArrayList<>(opened.notes());
        Rules rules = game.board().rules();
        if (format == RecordFormat.PSQ && game.endedEarly()) {
            said.add("PSQ cannot give a result that the moves do not show. SGF can.");
        } else if (format == RecordFormat.MOVES && !rules.equals(ASSUMED_OF_MOVES)) {
            said.add("Moves cannot give a size or a rule. Read them with --size " + rules.size() + " --rule "
                    + Words.of(rules.rule()) + ".");
        }
        said.forEach(
                note -> notes.computeIfAbsent(note, unused -> new ArrayList<>()).add(read.number()));
        return null;
    }

    private static String subject(List<Integer> games, int count) {
        if (games.size() == count) {
            return "All " + count + " games: ";
        }
        return "Game " + games.get(0) + (games.size() == 1 ? "" : " and " + (games.size() - 1) + " more") + ": ";
    }
}
