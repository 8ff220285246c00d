package dev.noughts.log;

import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;

/** The database did not confirm an append, which may or may not have been stored. */
public class LogUnavailable extends DataAccessResourceFailureException {
    public LogUnavailable(String why, @Nullable Throwable cause) {
        super(why, cause);
    }
}
