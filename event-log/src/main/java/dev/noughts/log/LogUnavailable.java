package dev.noughts.log;

import org.jspecify.annotations.Nullable;

/** The database did not confirm an append, which may or may not have been stored. */
public final class LogUnavailable extends RuntimeException {
    public LogUnavailable(String why, @Nullable Throwable cause) {
        super(why, cause);
    }
}
