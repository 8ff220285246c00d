package dev.noughts.kernel.search;

import static dev.noughts.kernel.search.Lookahead.LONGEST_RUN_OF_FOURS;

import dev.noughts.kernel.search.Lookahead.Estimate;

/** The engine's look-ahead alone, on given weights and a count of positions, so that its scores can be read. */
final class Study {
    private static final int MOST_PLIES = 30;

    private final Position position;
    private final Threats threats;
    private final Meter meter = Budget.UNLIMITED.start();
    private final ThreatSearch threatSearch;
    private final Lookahead lookahead;

    Study(Position position) {
        this.position = position;
        threats = new Threats(position);
        threatSearch = new ThreatSearch(position, threats, meter);
        lookahead = new Lookahead(position, threats, threatSearch, meter, LONGEST_RUN_OF_FOURS);
    }

    boolean winsByFours() {
        return meter.withAtMost(
                2_000, () -> threatSearch.find(Style.DIRECT, ThreatSearch.FOURS_ONLY, LONGEST_RUN_OF_FOURS) != null);
    }

    /** The moves that do not plainly lose, most appealing first. */
    Options options() {
        return new Options(position, threats, cell -> 0);
    }

    /** There must be an option, and no win by fours. */
    Estimate best(long positions) {
        return meter.withAtMost(positions, () -> lookahead.deepen(options(), MOST_PLIES, cell -> 0));
    }
}
