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
        String answer = answerTo(prompt);
        screen.line(answer);
        return answer;
    }

    @Override
    public String askSecret(Text prompt) {
        String answer = answerTo(prompt);
        screen.blank();
        return answer;
    }

    @Override
    public CompletableFuture<Optional<String>> peek() {
        if (ahead == null) {
            ahead = BackgroundWork.start("input", this::readLine);
        }
        return ahead;
    }

    private String answerTo(Text prompt) {
        screen.write(screen.render(prompt));
        Optional<String> line = ahead == null ? readLine() : BackgroundWork.await(ahead);
        ahead = null;
        if (line.isEmpty()) {
            screen.blank();
            throw UserLeft.byChoice();
        }
        return line.get();
    }

    private Optional<String> readLine() {
        StringBuilder line = new StringBuilder();
        try {
            for (int next = input.read(); next != '\n'; next = input.read()) {
                if (next < 0 && line.isEmpty()) {
                    return Optional.empty();
                }
                if (next < 0) {
                    break;
                }
                if (line.append((char) next).length() > LONGEST_LINE) {
                    throw new CliError("A line of input is longer than " + LONGEST_LINE + " characters.");
                }
            }
        } catch (IOException e) {
            throw CliError.cannot("read", "the input", e);
        }
        return Optional.of(line.toString().strip());
    }
}
