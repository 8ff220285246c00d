package dev.noughts.load.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One figure from each round. */
public final class Series {
    private final List<Double> values = new ArrayList<>();

    public static Series of(double... values) {
        Series series = new Series();
        Arrays.stream(values).forEach(series::add);
        return series;
    }

    public void add(double value) {
        values.add(value);
    }

    /** Ratios, each within one round, where both met the same conditions. */
    public Series over(Series other) {
        return of(IntStream.range(0, values.size())
                .mapToDouble(round -> values.get(round) / other.values.get(round))
                .toArray());
    }

    public double median() {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    public double highest() {
        return Collections.max(values);
    }

    String range() {
        return values.size() == 1 ? "one round" : show(Collections.min(values)) + " to " + show(highest());
    }

    /** Three significant digits, or all of them before the point. */
    public static String show(double value) {
        if (!Double.isFinite(value)) {
            return "none";
        }
        return Math.abs(value) >= 100
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
