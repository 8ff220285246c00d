package dev.noughts.kernel.fairplay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.util.UUID;

/** Derived ids, with which the log settles a race and serves as its own index. */
public final class StreamIds {

    private StreamIds() {}

    public static UUID ofSeason(long number) {
        return derivedFrom("season/" + number);
    }

    public static UUID ofVoiding(GameId game) {
        return derivedFrom("void/" + game);
    }

    public static UUID ofBans(PlayerId player) {
        return derivedFrom("ban/" + player);
    }

    private static UUID derivedFrom(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
    }
}
