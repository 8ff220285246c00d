package dev.noughts.cli.terminal;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where answers come from: a person at a terminal, or a pipe. */
public interface Keyboard {
    /**
     * Shows the prompt and reads a line, without its outer spaces.
     *
     * @throws UserLeft at the end of input, or on Ctrl-C
     */
    String ask(Text prompt);

    /** Asks a question to which anything but yes means no. */
    default boolean agrees(String question) {
        return ask(Text.of(question + " (y/n) ")).matches("(?i)y|yes");
    }

    /** Asks without showing the answer. */
    String askSecret(Text prompt);

    /**
     * Asks, but stops asking and returns null once there is news. A pipe's answer is always read.
     *
     * @param prompt is drawn again whenever it changes
     */
    default @Nullable String askUntil(CompletableFuture<?> news, Supplier<Text> prompt) {
        return ask(prompt.get());
    }

    /** A pipe's next line, which stays to be asked for; empty at the end of input. A person's is never known ahead. */
    default CompletableFuture<Optional<String>> peek() {
        return new CompletableFuture<>();
    }
}
