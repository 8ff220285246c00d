package dev.noughts.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.search.Fit;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "engine",
        description = "Measures the engine.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        showDefaultValues = true)
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(run(new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true), args));
    }

    static int run(PrintWriter out, String... args) {
        return new CommandLine(new Main())
                .addSubcommand(new Play(out))
                .addSubcommand(new Match(out))
                .addSubcommand(new Review(out))
                .addSubcommand(new Fit(out))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof IOException || failure instanceof IllegalArgumentException) {
                        out.println(failure);
                        return 2;
                    }
                    throw failure;
                })
                .execute(args);
    }

    /** This thread's processor time, which other work on the machine does not inflate. */
    static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
