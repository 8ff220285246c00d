package dev.noughts.cli.terminal;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Where answers come from: a person at a terminal, or a pipe. */
public interface Keyboard {
    /**
     * Shows the prompt and reads a line, without its outer spaces.
     *
     * @throws UserLeft at the end of input, or on Ctrl-C
     */
    String ask(Text prompt);

    /** Asks without showing the answer. */
    String askSecret(Text prompt);

    /** Asks, but stops asking and returns null once there is news. A pipe's answer is always read. */
    default @Nullable String askUntil(CompletableFuture<?> news, Text prompt) {
        return ask(prompt);
    }
}
