package dev.noughts.load.report;

/** A line of the table. Its targets are held against the median. */
public record Row(String measure, Series figures, String mustReach, String goal) {
    static final String HEAD = """
            | measure | median | range | must reach | goal |
            |---|--:|--:|---|---|
            """;

    public static Row of(String measure, Series figures) {
        return new Row(measure, figures, "", "");
    }

    public Row mustBeAtLeast(double limit) {
        return new Row(measure, figures, atLeast(limit), goal);
    }

    public Row mustBeAtMost(double limit) {
        return new Row(measure, figures, atMost(limit), goal);
    }

    public Row goalAtLeast(double limit) {
        return new Row(measure, figures, mustReach, atLeast(limit));
    }

    public Row goalAtMost(double limit) {
        return new Row(measure, figures, mustReach, atMost(limit));
    }

    private String atLeast(double limit) {
        return verdict("at least ", limit, figures.median() >= limit);
    }

    private String atMost(double limit) {
        return verdict("at most ", limit, figures.median() <= limit);
    }

    private String verdict(String bound, double limit, boolean met) {
        return bound + Series.show(limit) + (met && Double.isFinite(figures.median()) ? ": met" : ": **missed**");
    }

    String markdown() {
        return "| " + String.join(" | ", measure, Series.show(figures.median()), figures.range(), mustReach, goal)
                + " |\n";
    }
}
