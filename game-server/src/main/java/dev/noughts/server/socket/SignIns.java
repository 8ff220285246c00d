package dev.noughts.server.socket;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.players.Presence;
import dev.noughts.server.accounts.Profiles;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.security.Bearer;
import dev.noughts.server.security.Bearers;
import dev.noughts.server.security.Caller;
import dev.noughts.server.security.Operator;
import dev.noughts.server.security.Stranger;
import dev.noughts.server.security.TokenWatch;
import dev.noughts.server.settings.ServerSettings;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Who a socket speaks for. */
@Component
record SignIns(
        ServerSettings settings,
        Bearers bearers,
        TokenWatch tokenWatch,
        RateLimits limits,
        Presence presence,
        Profiles profiles) {
    private static final String HOW = "{\"type\": \"hello\", \"token\": TOKEN}";

    /** Gives the player. An operator is none, and signs in only where watching needs a token. */
    Profiles.@Nullable OwnProfile hello(String token, Conversation socket) {
        Bearer bearer = bearers.of(token);
        if (bearer instanceof Caller caller) {
            limits.read(caller.id());
            Profiles.OwnProfile player = profiles.own(caller.id());
            socket.signIn(caller, tokenWatch, presence);
            return player;
        }
        if (bearer instanceof Operator && settings.readsNeedAToken()) {
            socket.signIn(bearer, tokenWatch, presence);
            return null;
        }
        socket.unsubscribe(null);
        limits.anonymousRead(socket.peer.address);
        throw bearer instanceof Stranger stranger ? stranger.refusal(HOW) : nobody();
    }

    /** The token is looked at again for each request, as over HTTP. */
    void requireCurrent(Bearer bearer) {
        if (bearer instanceof Caller caller && bearers.again(caller) instanceof Stranger stranger) {
            throw stranger.refusal(HOW);
        }
    }

    /** Refuses a socket that may not read. Gives the part of that check which may wait for the database. */
    Runnable reader(Conversation socket) {
        if (!settings.readsNeedAToken()) {
            return () -> {};
        }
        Bearer bearer = socket.bearer().orElseThrow(this::nobody);
        return () -> requireCurrent(bearer);
    }

    Refusal nobody() {
        return bearers.nobody().refusal(HOW);
    }
}
