package dev.noughts.embedded;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;

/** A failure to start whose message names the cause and says what to do, so it needs no stack trace. */
public final class CannotStart extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CannotStart(String message) {
        super(message);
    }

    public CannotStart(String message, Throwable cause) {
        super(message, cause);
    }

    static CannotStart unusable(Path path, IOException cause) {
        String reason = cause.getMessage();
        if (cause instanceof AccessDeniedException) {
            reason = "permission denied for " + reason;
        } else if (cause instanceof FileAlreadyExistsException) {
            reason += " is not a folder";
        }
        return new CannotStart(
                "Cannot use %s: %s. Put that right, or choose another folder with --noughts.data-dir."
                        .formatted(path, reason),
                cause);
    }
}
