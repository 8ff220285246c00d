package dev.noughts.pairing;

import dev.noughts.pairing.TimedSwiss.Results;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;

/** Prints a Markdown table of the slowest round. Nothing is warmed up, since a server seldom pairs. */
public final class Main {
    private static final int SEEDS = 3;

    private Main() {}

    public static void main(String[] arguments) {
        System.out.println("| the slowest of 20 rounds, ms | median | range |\n|---|--:|--:|");
        row("1,000 players, random results", 1000, 1, Results.RANDOM, 0);
        row("… all ties", 1000, 1, Results.ALL_TIES, 0);
        row("… the opener always wins", 1000, 1, Results.OPENER_WINS, 0);
        row("… the stronger always wins", 1000, 1, Results.STRONGER_WINS, 0);
        row("… random results, `games` 2", 1000, 2, Results.RANDOM, 0);
        row("… random results, 5 leave after each round", 1000, 1, Results.RANDOM, 5);
        row("999 players, so a bye, all ties", 999, 1, Results.ALL_TIES, 0);
        row("30 players, all ties, looking ahead", 30, 1, Results.ALL_TIES, 0);
    }

    private static void row(String name, int players, int games, Results results, int leavers) {
        long[] millis = LongStream.rangeClosed(1, SEEDS)
                .map(seed -> new TimedSwiss(players, games, new Random(seed))
                        .slowestRound(results, leavers)
                        .toMillis())
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT, "| %s | %,d | %,d to %,d |%n", name, millis[SEEDS / 2], millis[0], millis[SEEDS - 1]);
    }
}
