package dev.noughts.cli.gomocup.brain;

import dev.noughts.cli.gomocup.ProtocolLine;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.board.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** What {@code INFO} has said. A manager reads no answer to it, so objections wait for the next move. */
final class MatchTerms {
    private static final long MEGABYTE = 1 << 20;
    /** A search of a second or so takes the process beyond this. */
    private static final long LEAST_MEGABYTES = 64;
    /** What Java takes beside its heap, measured with the launcher's flags and rounded up. */
    private static final long JAVAS_OWN_MEGABYTES = 60;

    private static final long SHORTEST_SURE_TURN = 100;
    private static final int EXACT = 1;
    private static final int CONTINUOUS = 2;
    private static final int RENJU = 4;
    private static final int CARO = 8;

    private final MatchClock clock;
    private final long heapLimit;
    private final Map<String, String> warnings = new LinkedHashMap<>();
    private long rule;
    private long memory;

    MatchTerms(MatchClock clock, long heapLimit) {
        this.clock = clock;
        this.heapLimit = heapLimit;
    }

    void hear(ProtocolLine info) {
        switch (info.word()) {
            case "TIMEOUT_TURN" -> read(info, this::limitTurn);
            case "TIMEOUT_MATCH" -> read(info, clock::limitMatch);
            case "TIME_LEFT" -> read(info, clock::tellLeft);
            case "MAX_MEMORY" -> read(info, this::limitMemory);
            case "RULE" -> read(info, bits -> rule = bits);
            default -> {
                // The protocol asks that other keys be ignored.
            }
        }
    }

    /** The rule to play by. Throws if the terms cannot be met. */
    Rule agree() {
        if (memory > 0 && memory < LEAST_MEGABYTES * MEGABYTE) {
            throw new CliError("max_memory is " + memory + " bytes, but this brain cannot play in less than "
                    + LEAST_MEGABYTES + " MB. Allow it 80 MB.");
        }
        if (rule != 0 && rule != EXACT) {
            throw new CliError("This brain does not play " + nameOfRule()
                    + ". It plays rule 0 (five or more) and rule 1 (exactly five).");
        }
        return rule == EXACT ? Rule.EXACT : Rule.FREE;
    }

    /** Each is given once. */
    List<String> takeWarnings() {
        List<String> taken = List.copyOf(warnings.values());
        warnings.clear();
        return taken;
    }

    private void read(ProtocolLine info, LongConsumer setting) {
        warnings.remove(info.word());
        try {
            setting.accept(Long.parseLong(info.rest()));
        } catch (NumberFormatException e) {
            warnings.put(info.word(), "INFO " + info.text() + " is ignored: its value must be a whole number.");
        }
    }

    private void limitTurn(long millis) {
        clock.limitTurn(millis);
        if (millis > 0 && millis < SHORTEST_SURE_TURN) {
            warnings.put("TIMEOUT_TURN", "A timeout_turn under " + SHORTEST_SURE_TURN + " ms may not be kept.");
        }
    }

    private void limitMemory(long bytes) {
        memory = bytes;
        long most = heapLimit / MEGABYTE + JAVAS_OWN_MEGABYTES;
        if (bytes > 0 && most > bytes / MEGABYTE) {
            warnings.put(
                    "MAX_MEMORY",
                    "max_memory may not be kept: this process can grow to " + most
                            + " MB. The noughts launcher, with no -Xmx of your own, keeps it within 80 MB.");
        }
    }

    private String nameOfRule() {
        if ((rule & ~(EXACT | CONTINUOUS | RENJU | CARO)) != 0) {
            return "rule " + rule;
        }
        return (rule & RENJU) != 0 ? "renju" : (rule & CARO) != 0 ? "caro" : "continuous games";
    }
}
