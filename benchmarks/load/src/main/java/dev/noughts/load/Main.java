package dev.noughts.load;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "benchmarks/run")
public final class Main implements Callable<Integer> {
    @Option(names = "--seconds")
    private int seconds = 8;

    @ArgGroup(exclusive = false, multiplicity = "1")
    private RunningServer running = new RunningServer();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        running.load(Duration.ofSeconds(seconds));
        return 0;
    }
}
