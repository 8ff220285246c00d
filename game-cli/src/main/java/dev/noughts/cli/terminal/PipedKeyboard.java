package dev.noughts.cli.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import okhttp3.ResponseBody;
import okio.Okio;
import org.jspecify.annotations.Nullable;

/** Reads lines from a pipe or a file, and echoes them so that the output reads as a session would. */
final class PipedKeyboard implements Keyboard {
    private static final int LONGEST_LINE = 4096;
    // A JWT can be longer than any other answer.
    private static final int LONGEST_SECRET = 16_384;

    private final Reader input;
    private final Screen screen;
    private @Nullable CompletableFuture<Optional<String>> ahead;

    PipedKeyboard(InputStream input, Screen screen) {
        // UTF-8, unless a byte-order mark says otherwise. It never waits for more than the line that has come.
        this.input =
                ResponseBody.create(Okio.buffer(Okio.source(input)), null, -1).charStream();
        this.screen = screen;
    }

    @Override
    public String ask(Text prompt) {
        String answer = answerTo(prompt, LONGEST_LINE);
        screen.line(answer);
        return answer;
    }

    @Override
    public String askSecret(Text prompt) {
        String answer = answerTo(prompt, LONGEST_SECRET);
        screen.blank();
        return answer;
    }

    @Override
    public CompletableFuture<Optional<String>> peek() {
        if (ahead == null) {
            ahead = BackgroundWork.start("input", () -> readLine(LONGEST_LINE));
        }
        return ahead;
    }

    private String answerTo(Text prompt, int longest) {
        screen.write(screen.render(prompt));
        Optional<String> line = ahead == null ? readLine(longest) : BackgroundWork.await(ahead);
        ahead = null;
        if (line.isEmpty()) {
            screen.blank();
            throw UserLeft.byChoice();
        }
        return line.get();
    }

    private Optional<String> readLine(int longest) {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = input.read(); next != '\n'; next = input.read()) {
                if (next < 0 && line.isEmpty()) {
                    return Optional.empty();
                }
                if (next < 0) {
                    break;
                }
                if (line.append((char) next).length() > longest) {
                    throw new CliError("A line of input is longer than " + longest + " characters.");
                }
            }
        } catch (IOException e) {
            throw CliError.cannot("read", "the input", e);
        }
        return Optional.of(line.toString().strip());
    }
}
