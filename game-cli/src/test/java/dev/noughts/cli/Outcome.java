package dev.noughts.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.cli.terminal.Shell;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** What a command printed, and how it ended. */
record Outcome(int exitCode, String out, String err) {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    /** Runs a command inside this process. */
    static Outcome of(Map<String, String> environment, byte[] input, String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exitCode = Noughts.run(Shell.of(environment, new ByteArrayInputStream(input), out, err), arguments);
        return new Outcome(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Outcome of(String... arguments) {
        return of(Map.of(), new byte[0], arguments);
    }

    Outcome {
        out = out.replace("\r\n", "\n");
        err = err.replace("\r\n", "\n");
    }

    Outcome succeeded() {
        assertThat(exitCode).as("%s", this).isZero();
        return this;
    }

    /** The first game that it mentions. */
    String gameId() {
        return ID.matcher(out + err).results().findFirst().orElseThrow().group();
    }

    void failedWith(String... words) {
        assertThat(exitCode).as("%s", this).isEqualTo(1);
        assertThat(err).startsWith("noughts: ").contains(words).doesNotContain("should not have happened");
    }
}
