package dev.noughts.cli.gomocup.brain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.search.Budget;
import dev.noughts.kernel.search.Expert;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;

/** {@code noughts brain}. */
@Command(
        name = "brain",
        description = "Be a Gomocup engine, on standard input and output.",
        footer = "%nIt plays five in a row as the expert level, and needs no server. For a manager%n"
                + "that wants a program named pbrain-*, link that name to the launcher.%n"
                + "docs/engines.md has the commands and the limits.")
public final class BrainCommand extends ClientCommand implements Runnable {
    private static final String REHEARSAL =
            "START 15\nINFO timeout_turn 150\nINFO rule 0\nBOARD\n7,7,1\n8,8,2\n8,6,1\n6,8,2\nDONE";

    private final SplittableRandom random = new SplittableRandom();

    @Override
    public void run() {
        try {
            // A first search is slow, while Java loads it. Before the answer to START, that is on no move's time.
            play(new StringReader(REHEARSAL), new Screen(OutputStream.nullOutputStream(), UTF_8, false));
            play(new BufferedReader(new InputStreamReader(shell().in(), UTF_8)), shell().out());
        } catch (IOException e) {
            throw CliError.cannot("read", "the input", e);
        }
    }

    private void play(Reader input, Screen output) throws IOException {
        var process = ManagementFactory.getRuntimeMXBean();
        long heapLimit = Runtime.getRuntime().maxMemory();
        new Brain(input, output, this::choose, () -> Duration.ofMillis(process.getUptime()), heapLimit).run();
    }

    private int choose(Board board, Duration time) {
        return Expert.choose(board, random, Budget.of(time, System::nanoTime)).square();
    }
}
