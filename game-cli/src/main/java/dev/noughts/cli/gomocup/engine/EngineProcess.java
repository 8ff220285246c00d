package dev.noughts.cli.gomocup.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.noughts.cli.gomocup.Coordinates;
import dev.noughts.cli.gomocup.ProtocolLine;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import java.io.BufferedReader;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The pipes to a running engine. No question waits for ever, and no output is kept without limit. */
final class EngineProcess {
    private static final int FLOOD_MEGABYTES = 4;
    private static final int MOST_ANSWERS_KEPT = 100;
    private static final Set<String> ANSWERS = Set.of("OK", "ERROR", "UNKNOWN", "SUGGEST");
    private static final Duration TO_LEAVE = Duration.ofSeconds(1);
    private static final Duration FOR_A_SIGNAL = Duration.ofMillis(250);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    private final ProcessFamily family;
    private final Consumer<String> log;
    private final BlockingQueue<ProtocolLine> answers = new LinkedBlockingQueue<>(MOST_ANSWERS_KEPT);
    private final AtomicLong bytesSinceAsked = new AtomicLong();
    private final CompletableFuture<?> output;
    private final CompletableFuture<?> errors;
    private volatile @Nullable String lastWords;
    private volatile boolean flooded;

    EngineProcess(List<String> command, Consumer<String> log) {
        this.log = log;
        try {
            family = new ProcessFamily(command);
        } catch (IOException e) {
            throw new EngineFault("The engine cannot be started: " + CliError.reason(e) + ".");
        }
        output =
                BackgroundWork.start("engine-output", () -> listen(family.head().getInputStream(), true));
        errors =
                BackgroundWork.start("engine-errors", () -> listen(family.head().getErrorStream(), false));
    }

    /** A pipe holds all that a game sends, so this returns even if the engine has stopped reading. */
    void tell(List<String> lines) {
        lines.forEach(line -> log.accept("> " + line));
        try {
            OutputStream pipe = family.head().getOutputStream();
            pipe.write((String.join(System.lineSeparator(), lines) + System.lineSeparator()).getBytes(UTF_8));
            pipe.flush();
        } catch (IOException e) {
            // It has died, which the wait for its answer will say.
        }
    }

    /**
     * The first answer that is wanted. Any other line is passed over, as engines print all sorts.
     *
     * @param what the engine is to do, such as "move"
     */
    ProtocolLine ask(List<String> lines, Predicate<ProtocolLine> wanted, String what, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        answers.clear();
        bytesSinceAsked.set(0);
        tell(lines);
        while (true) {
            boolean gone = output.isDone() || flooded;
            ProtocolLine answer = next(gone ? 0 : BETWEEN_LOOKS.toNanos());
            if (answer != null && !flooded && wanted.test(answer)) {
                family.takeCensus();
                return answer;
            }
            if (answer == null && gone) {
                throw departure();
            }
            if (System.nanoTime() - deadline > 0) {
                throw fault(String.format(Locale.ROOT, "did not %s within %.1f s", what, patience.toMillis() / 1e3));
            }
        }
    }

    /** The input is left open, since some engines spin at its end. */
    void end() {
        family.takeCensus();
        // A thread that is stuck in a full pipe must not keep the engine alive.
        var unused = CompletableFuture.runAsync(() -> tell(List.of("END")));
        family.endsWithin(TO_LEAVE);
        family.kill();
    }

    void kill() {
        family.kill();
    }

    private @Nullable ProtocolLine next(long nanos) {
        try {
            return answers.poll(nanos, NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CliError("Interrupted.", e);
        }
    }

    private EngineFault departure() {
        if (flooded) {
            return new EngineFault("The engine flooded its output, with over " + FLOOD_MEGABYTES + " MB in one move.");
        }
        if (!family.endsWithin(TO_LEAVE)) {
            return fault("closed its output");
        }
        errors.copy()
                .completeOnTimeout(null, TO_LEAVE.toNanos(), NANOSECONDS)
                .exceptionally(unprinted -> null)
                .join();
        // The same signal may be about to stop us too, and no game should be lost for it.
        Pause.of(FOR_A_SIGNAL);
        return fault("exited with status " + family.head().exitValue());
    }

    private EngineFault fault(String what) {
        String words = lastWords;
        return new EngineFault("The engine " + what + "." + (words == null ? "" : " It last said \"" + words + "\"."));
    }

    private @Nullable Void listen(InputStream pipe, boolean mayAnswer) {
        try (Reader reader = new BufferedReader(new InputStreamReader(new Metered(pipe), UTF_8))) {
            for (ProtocolLine line = ProtocolLine.read(reader); line != null; line = ProtocolLine.read(reader)) {
                log.accept("< " + line.text());
                boolean routine = line.word().equals("OK")
                        || Coordinates.parse(line.text()).isPresent();
                if (!routine) {
                    lastWords = line.text();
                }
                if (mayAnswer && (routine || ANSWERS.contains(line.word()))) {
                    var unused = answers.offer(line);
                }
            }
        } catch (IOException e) {
            // Its output has ended, one way or the other.
        }
        return null;
    }

    /** Counts bytes, not lines: a flood need have no line break. */
    private final class Metered extends FilterInputStream {
        Metered(InputStream pipe) {
            super(pipe);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            if (count > 0 && bytesSinceAsked.addAndGet(count) > FLOOD_MEGABYTES << 20) {
                flooded = true;
                family.kill();
                return -1;
            }
            return count;
        }
    }
}
