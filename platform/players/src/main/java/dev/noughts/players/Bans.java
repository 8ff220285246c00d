package dev.noughts.players;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.log.EventLog;
import dev.noughts.log.sql.Columns;
import java.time.Duration;
import java.util.Collection;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who is banned. Each player's bans have a stream with a derived id, so the log itself answers. */
@Component
public final class Bans {
    /** How late a node may learn of a ban that another has stored. */
    public static final Duration DELAY = Duration.ofSeconds(3);

    private static final String HOLDS =
            "((select type from event where stream = %s order by version desc limit 1) <> 'BanLifted') is true";

    private final JdbcClient jdbc;
    private final Cache<PlayerId, Boolean> inGoodStanding;

    Bans(JdbcClient jdbc, EventLog<?> log) {
        this.jdbc = jdbc;
        this.inGoodStanding = BriefCache.lasting(DELAY, log);
    }

    /** Those of these players who are banned now. */
    public Set<PlayerId> among(Collection<PlayerId> players) {
        return Set.copyOf(Columns.of(players)
                .texts(player -> player)
                .uuids(StreamIds::ofBans)
                .query(
                        jdbc,
                        "select player from %s as p(player, bans) where " + HOLDS.formatted("bans"),
                        (row, number) -> new PlayerId(row.getString(1))));
    }

    public boolean includes(PlayerId player) {
        // Without an array, PostgreSQL keeps the plan.
        return jdbc.sql("select " + HOLDS.formatted("?"))
                .param(StreamIds.ofBans(player))
                .query(Boolean.class)
                .single();
    }

    /** The same for commands, which cannot afford a query each. Only a no is remembered, so lifting takes hold at once. */
    public boolean includedRecently(PlayerId player) {
        return inGoodStanding.get(player, unknown -> includes(player) ? null : true) == null;
    }

    public void forget(PlayerId player) {
        inGoodStanding.invalidate(player);
    }

    public static Refusal refusal() {
        return RefusalCode.BANNED.because("You are banned from playing here. Ask whoever runs this server.");
    }
}
