package dev.noughts.load.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The table, saved again after each section so that an interrupted run keeps what it has measured. */
public final class Report {
    private final Path file;
    private final String conditions;
    private final StringBuilder rows = new StringBuilder();

    public Report(Path file, String conditions) {
        this.file = file;
        this.conditions = conditions;
    }

    public void add(List<Row> section) throws IOException {
        String lines = section.stream().map(Row::markdown).collect(Collectors.joining());
        System.err.print(lines);
        rows.append(lines);
        Files.writeString(file, markdown());
    }

    public void fail(String section) {
        rows.append("| section ").append(section).append(" **failed** | | |\n");
    }

    public String markdown() {
        return Row.HEAD + rows + "\n" + conditions + "\n";
    }

    public static String hardware() throws IOException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return String.format(
                Locale.ROOT,
                "%d cores of %s, %.0f GB of memory, %s, Java %s",
                system.getAvailableProcessors(),
                processor().orElse(system.getArch()),
                system.getTotalMemorySize() / (double) (1 << 30),
                system.getName(),
                System.getProperty("java.version"));
    }

    private static Optional<String> processor() throws IOException {
        Path cpuinfo = Path.of("/proc/cpuinfo");
        return !Files.isReadable(cpuinfo)
                ? Optional.empty()
                : Files.readAllLines(cpuinfo).stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst();
    }
}
