package dev.noughts.cli.replay;

import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for reading a file of records. */
final class RecordOptions {
    @Option(names = "--game", paramLabel = "N", description = "Which of the file's games, from 1.")
    @Nullable
    Integer game;

    @Option(
            names = "--size",
            paramLabel = "SIZE",
            description = "Rows x columns x in a row, where the file does not say. Assumed: 15x15x5.")
    private @Nullable Size size;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = "free, or exact for a longer line not to win, where the file does not say.")
    private @Nullable Rule rule;

    Givens givens() {
        return new Givens(size, rule, "--");
    }

    /** As they would be typed again, after other words. */
    String typed() {
        return (game == null ? "" : " --game " + game)
                + (size == null ? "" : " --size " + size)
                + (rule == null ? "" : " --rule " + Words.of(rule));
    }
}
