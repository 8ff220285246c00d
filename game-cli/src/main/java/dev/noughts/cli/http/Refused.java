package dev.noughts.cli.http;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.text.Words;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The server turned a request down, and said why. */
public final class Refused extends CliError {
    private final transient Grounds grounds;

    record Grounds(String code, String detail, @Nullable GameId gameId) {}

    Refused(Grounds grounds) {
        this(grounds, Map.of());
    }

    private Refused(Grounds grounds, Map<String, String> labels) {
        super(Wording.of(grounds.detail(), labels));
        this.grounds = grounds;
    }

    /** The same refusal, with the request's fields called as the user was asked for them. */
    public Refused labelling(Map<String, String> fields) {
        return new Refused(grounds, fields);
    }

    /** In the server's own words. */
    String detail() {
        return grounds.detail();
    }

    /** Whether it is any of these. */
    public boolean is(RefusalCode... codes) {
        return Stream.of(codes).map(Words::of).anyMatch(grounds.code()::equals);
    }

    /** Throws this refusal on, unless it is one that the caller can deal with. */
    public void rethrowUnless(RefusalCode... expected) {
        if (!is(expected)) {
            throw this;
        }
    }

    /** The game that stands in the way, if one does. */
    public @Nullable GameId game() {
        return grounds.gameId();
    }
}
