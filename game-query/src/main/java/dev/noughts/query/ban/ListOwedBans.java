package dev.noughts.query.ban;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.bus.Query;
import java.util.List;

/** The players whose bans have been neither carried out nor lifted. */
public record ListOwedBans() implements Query<ListOwedBans.Owed> {

    public record Owed(List<PlayerId> players) {}
}
