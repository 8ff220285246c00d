package dev.noughts.load;

import dev.noughts.load.report.Progress;
import dev.noughts.load.report.Report;
import dev.noughts.load.sections.Bench;
import dev.noughts.load.sections.Section;
import dev.noughts.load.sections.Settings;
import dev.noughts.load.systems.Postgres;
import dev.noughts.load.systems.Systems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "benchmarks/run",
        sortOptions = false,
        description = "Measures Noughts and its baselines on one PostgreSQL, and prints a Markdown table.")
public final class Main implements Callable<Integer> {
    private final Path home = Path.of(System.getProperty("noughts.home", "")).toAbsolutePath();

    @Parameters(paramLabel = "SECTION", description = "Any of ${COMPLETION-CANDIDATES}; all by default.")
    private List<Section> sections = List.of(Section.values());

    @Mixin
    private Settings settings = new Settings();

    @Option(
            names = "--folder",
            paramLabel = "PATH",
            description = "For the databases, logs and results; target/benchmarks by default.")
    private Path folder = home.resolve("target/benchmarks");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    @ArgGroup(exclusive = false, heading = "%nOr load a server that is already running, for --seconds:%n")
    private @Nullable RunningServer running;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println(Objects.requireNonNullElse(failure.getMessage(), failure));
                    return 1;
                })
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        settings.check();
        if (running != null) {
            running.load(settings.round());
            return 0;
        }
        Path work = Files.createDirectories(folder).toRealPath();
        Progress.say("Starting PostgreSQL");
        try (Postgres postgres = new Postgres(work.resolve("postgres"));
                Bench bench = new Bench(settings, new Systems(home, work, postgres))) {
            Path results = work.resolve("results-" + Instant.now().toString().replaceAll("[-:]|\\.\\d+", "") + ".md");
            Report report = new Report(results, Report.hardware() + ", " + postgres.describe() + ". " + settings);
            boolean complete = measure(bench, report);
            Progress.say("The table is also in " + results + ", and the logs are beside it");
            System.out.print(report.markdown());
            return complete ? 0 : 1;
        }
    }

    /** A section that fails gives no figures, but does not cost the others theirs. */
    private boolean measure(Bench bench, Report report) throws InterruptedException {
        boolean complete = true;
        for (Section section : EnumSet.copyOf(sections)) {
            Progress.say("Section " + section);
            try {
                report.add(section.measure(bench));
            } catch (IOException | SQLException e) {
                Progress.say("Section " + section + " FAILED: " + e.getMessage());
                report.fail(section.toString());
                complete = false;
            }
        }
        return complete;
    }
}
