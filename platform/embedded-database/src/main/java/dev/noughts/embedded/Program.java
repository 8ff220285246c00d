package dev.noughts.embedded;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Runs an outside program to its end. */
final class Program {
    private Program() {}

    record Result(boolean succeeded, String output) {
        void orFail(String problem, String advice) {
            if (!succeeded) {
                throw new CannotStart("%s (%s). %s".formatted(problem, lastLines(output), advice));
            }
        }
    }

    /** The user's own PGPORT, PGDATA and the like are meant for some other server, and their locale may not exist. */
    static ProcessBuilder of(List<String> command) {
        ProcessBuilder program = new ProcessBuilder(command).redirectErrorStream(true);
        program.environment().keySet().removeIf(name -> name.startsWith("PG"));
        program.environment().put("LC_ALL", "C");
        return program;
    }

    static Result run(ProcessBuilder program) {
        return run(program, "");
    }

    static Result run(ProcessBuilder program, String input) {
        try {
            Process process = program.start();
            try (OutputStream stdin = process.getOutputStream()) {
                stdin.write(input.getBytes(StandardCharsets.UTF_8));
            }
            try (InputStream stdout = process.getInputStream()) {
                String output = new String(stdout.readAllBytes(), StandardCharsets.UTF_8);
                return new Result(process.onExit().join().exitValue() == 0, output.strip());
            }
        } catch (IOException e) {
            return new Result(false, String.valueOf(e.getMessage()));
        }
    }

    private static String lastLines(String output) {
        List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
        return String.join(" ", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }
}
