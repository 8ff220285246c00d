package dev.noughts.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;

/** A program that speaks the Gomocup protocol, and is trusted to. It is sent the whole board for each move. */
final class OtherEngine implements Contestant {
    /** What the tournament has long allowed. */
    private static final long MEMORY = 350L << 20;

    private final Path program;
    private final Process process;
    private final PrintWriter commands;
    private final BufferedReader answers;

    OtherEngine(Path program, Rules rules, Duration time) throws IOException {
        Size size = rules.size();
        if (size.rows() != size.columns() || size.inARow() != 5) {
            throw new IllegalArgumentException("Another engine plays five in a row on a square board, not " + size);
        }
        this.program = program;
        process = new ProcessBuilder(program.toRealPath().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        commands = new PrintWriter(process.outputWriter(ISO_8859_1), true);
        answers = process.inputReader(ISO_8859_1);
        commands.println("START " + size.rows());
        await("OK");
        commands.println("INFO rule " + (rules.rule() == Rule.EXACT ? 1 : 0));
        commands.println("INFO max_memory " + MEMORY);
        commands.println("INFO timeout_match 0");
        commands.println("INFO timeout_turn " + time.toMillis());
    }

    @Override
    public int move(Board board, RandomGenerator random) {
        Size size = board.size();
        awaitAttention();
        commands.println("BOARD");
        for (int square : board.moves()) {
            int owner = board.at(square) == board.turn() ? 1 : 2;
            commands.println((size.columnOf(square) - 1) + "," + (size.rowOf(square) - 1) + "," + owner);
        }
        commands.println("DONE");
        String[] point = await("\\d+,\\d+").split(",", -1);
        return size.square(Integer.parseInt(point[1]) + 1, Integer.parseInt(point[0]) + 1);
    }

    @Override
    public Duration timeElsewhere() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    /** Some engines drop whatever arrives just after their move, so ask something harmless until one answers. */
    private void awaitAttention() {
        try {
            do {
                commands.println("ABOUT");
                LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
            } while (!answers.ready() && process.isAlive());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String await(String pattern) {
        return answers.lines()
                .map(String::strip)
                .filter(line -> line.matches(pattern))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(program + " ended without an answer."));
    }
}
