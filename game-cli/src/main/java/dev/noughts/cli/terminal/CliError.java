package dev.noughts.cli.terminal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** The command cannot go on. The message is for its user, and says what to do where that is known. */
public class CliError extends RuntimeException {
    public CliError(String message) {
        super(message);
    }

    public CliError(String message, Throwable cause) {
        super(message, cause);
    }

    /** Names the file and the cause, which Java's own messages often leave out. */
    public static CliError cannot(String verb, Object file, IOException cause) {
        return new CliError("Cannot " + verb + " " + file + ": " + reason(cause) + ".", cause);
    }

    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException files ? files.getReason() : cause.getMessage();
        return requireNonNullElse(reason, cause.getClass().getSimpleName());
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
