package dev.noughts.server.live;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Presence;
import dev.noughts.server.wire.HangUp;
import org.eclipse.jetty.server.Request;
import org.springframework.stereotype.Component;

/** Counts a player as connected while a stream or a wait of theirs is open. */
@Component
record Attendance(Presence presence) {
    /** Gives what ends it, unless the client has hung up first. */
    Runnable during(Request request, PlayerId player) {
        Runnable leave = presence.enter(player);
        Runnable endWatch = HangUp.watch(request, leave);
        return () -> {
            endWatch.run();
            leave.run();
        };
    }
}
