package dev.noughts.cli.gomocup.bot;

import dev.noughts.cli.gomocup.engine.EnginePool;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.Screen;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which engine to run, and what it may use. */
final class EngineOptions {
    private static final int MOST_GAMES = 64;
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:[.,]\\d{0,3})?|[.,]\\d{1,3}) *(ms|s|)");

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The engine's program and its arguments.")
    private List<String> command = new ArrayList<>();

    @Option(
            names = "--think",
            paramLabel = "SECONDS",
            order = 20,
            description = "The most time for a move, such as 0.5. A short clock gives less. Default: 5.")
    private String think = "5";

    @Option(
            names = "--games",
            paramLabel = "N",
            order = 21,
            description = "Games to play at once, with an engine process each: 1 to 64. Default: 4.")
    int games = 4;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            order = 22,
            description = "The memory that each engine is told it may use; 0 for no limit. Default: 350.")
    private int megabytes = 350;

    @Option(names = "--verbose", order = 23, description = "Show every line to and from the engine.")
    private boolean verbose;

    ThinkingTime thinking() {
        Matcher time = TIME.matcher(think.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw new Misuse("--think takes seconds, such as 5 or 0.5, not \"" + think + "\".");
        }
        double amount = Double.parseDouble(time.group(1).replace(',', '.'));
        return new ThinkingTime(Duration.ofMillis(Math.round(time.group(2).equals("ms") ? amount : amount * 1000)));
    }

    EnginePool pool(Screen log) {
        if (games < 1 || games > MOST_GAMES) {
            throw new Misuse("--games must be from 1 to " + MOST_GAMES + ", not " + games + ".");
        }
        if (megabytes < 0) {
            throw new Misuse("--memory must be 0 or more, not " + megabytes + ".");
        }
        return new EnginePool(command, games, megabytes, (game, line) -> {
            if (verbose) {
                log.line(game + " " + line);
            }
        });
    }

    String program() {
        return command.get(0);
    }
}
