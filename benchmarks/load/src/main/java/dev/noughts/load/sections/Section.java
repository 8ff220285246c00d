package dev.noughts.load.sections;

import dev.noughts.load.report.Row;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** The parts of a run, in their order. */
public enum Section {
    THROUGHPUT(Throughput::measure),
    COST(Cost::measure),
    LATENCY(Latency::measure),
    SPECTATOR(Latency::toSpectator),
    EXPERT(Latency::besideExpert),
    CLOCKS(Clocks::measure),
    STREAMS(Audience::onStreams),
    SOCKETS(Audience::onSockets),
    STARTUP(Startup::measure),
    REBUILD(LargeStore::rebuild),
    LARGE(LargeStore::measure),
    RANKS(Ranks::measure),
    SOAK(Soak::measure);

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Measurement measurement;

    private interface Measurement {
        List<Row> take(Bench bench) throws IOException, InterruptedException, SQLException;
    }

    Section(Measurement measurement) {
        this.measurement = measurement;
    }

    public List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        return measurement.take(bench);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
