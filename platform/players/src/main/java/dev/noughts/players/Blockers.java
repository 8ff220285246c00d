package dev.noughts.players;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Pauses;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Remembers who blocks nobody, since a query for each join would cost a tenth of a node's moves. It is never wrong about
 * a block that has been answered: a node counts the blocks again after a moment, and each new one waits that long.
 */
@Component
final class Blockers {
    private static final Duration LEASE = Duration.ofMillis(50);

    private final JdbcClient jdbc;
    private final Cache<Key, Boolean> known;
    private volatile Count count = new Count(0, System.nanoTime());

    private record Count(long blocks, long goodUntil) {}

    private record Key(long blocks, PlayerId player) {}

    Blockers(JdbcClient jdbc, EventLog<?> log) {
        this.jdbc = jdbc;
        this.known = BriefCache.lasting(Duration.ofSeconds(30), log);
    }

    /** It may still be true of a player who has lifted their last block. */
    boolean include(PlayerId player) {
        return known.get(
                new Key(blocks(), player),
                key -> jdbc.sql("select exists (select from player_block where player = ?)")
                        .param(player.value())
                        .query(Boolean.class)
                        .single());
    }

    /** For after a block's commit. Returns when every node will see it. */
    void announce() {
        jdbc.sql("select nextval('block_count')").query(Long.class).single();
        Pauses.of(LEASE.multipliedBy(2));
    }

    private long blocks() {
        long now = System.nanoTime();
        Count last = count;
        if (now - last.goodUntil() >= 0) {
            long blocks = jdbc.sql("select last_value + is_called::int from block_count")
                    .query(Long.class)
                    .single();
            last = new Count(blocks, now + LEASE.toNanos());
            count = last;
        }
        return last.blocks();
    }
}
