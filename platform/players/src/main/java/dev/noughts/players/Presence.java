package dev.noughts.players;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.work.Failures;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Who is connected, on any node. A node stores only who has come and gone, so those who stay cost nothing. */
@Component
public final class Presence {
    private static final Duration REMEMBERED = Duration.ofMinutes(1);
    private static final int ROUNDS_PER_CLEANING = 120;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final InstantSource clock;
    private final Failures failures;
    // A count of none stays until the next round, so that the shortest visit is stored too.
    private final Map<PlayerId, Integer> connections = new ConcurrentHashMap<>();

    private Stored stored = Stored.nothing();

    /** What this node has in the database. */
    private record Stored(UUID node, long round, Set<PlayerId> players) {
        static Stored nothing() {
            return new Stored(UUID.randomUUID(), 0, Set.of());
        }
    }

    Presence(JdbcClient jdbc, TransactionTemplate transaction, InstantSource clock, Failures failures) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.clock = clock;
        this.failures = failures;
    }

    /** Counts a connection in, and gives what counts it out. */
    public Runnable enter(PlayerId player) {
        connections.merge(player, 1, Integer::sum);
        AtomicBoolean left = new AtomicBoolean();
        return () -> {
            if (!left.getAndSet(true)) {
                connections.merge(player, -1, Integer::sum);
            }
        };
    }

    /** Those of the players who have not been connected after that moment. */
    public Set<PlayerId> awaySince(Instant since, Collection<PlayerId> players) {
        Map<PlayerId, Instant> seen = lastSeen(players);
        return players.stream()
                .filter(player -> !seen.getOrDefault(player, since).isAfter(since))
                .collect(Collectors.toSet());
    }

    /** When each was last known to be connected. One who has been away for over a minute may be left out. */
    public Map<PlayerId, Instant> lastSeen(Collection<PlayerId> players) {
        String sql = """
                select player, max(coalesce(left_at, alive_at)) from presence join presence_node using (node)
                where player = any(array(select * from %s)) group by player
                """;
        return Columns.of(players)
                .texts(player -> player)
                .query(jdbc, sql, (row, number) -> Map.entry(new PlayerId(row.getString(1)), row.getTimestamp(2)))
                .stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, seen -> seen.getValue().toInstant()));
    }

    @Scheduled(fixedDelay = 500)
    void publish() {
        Set<PlayerId> here = new HashSet<>(connections.keySet());
        here.forEach(player -> connections.remove(player, 0));
        failures.watch("presence", () -> {
            if (!here.isEmpty() || !stored.players().isEmpty()) {
                stored = requireNonNull(transaction.execute(status -> store(here, clock.instant())));
            }
        });
    }

    private Stored store(Set<PlayerId> here, Instant now) {
        Stored before = beat(Timestamp.from(now));
        Stream<PlayerId> came = here.stream().filter(not(before.players()::contains));
        Stream<PlayerId> went = before.players().stream().filter(not(here::contains));
        Columns.of(Stream.concat(came, went).toList())
                .texts(player -> player)
                .uuids(player -> before.node())
                .times(player -> here.contains(player) ? null : now)
                .update(jdbc, """
                        insert into presence select * from %s
                        on conflict (player, node) do update set left_at = excluded.left_at
                        """);
        if (before.round() % ROUNDS_PER_CLEANING == 0) {
            jdbc.sql("""
                    with dead as (delete from presence_node where alive_at < :old returning node)
                    delete from presence where node in (select * from dead) or node = :node and left_at < :old
                    """)
                    .param("old", Timestamp.from(now.minus(REMEMBERED)))
                    .param("node", before.node())
                    .update();
        }
        return new Stored(before.node(), before.round() + 1, here);
    }

    /** If the database is not as this node left it, as after a failover, the node starts afresh under another id. */
    private Stored beat(Timestamp now) {
        int found = jdbc.sql("update presence_node set round = round + 1, alive_at = ? where node = ? and round = ?")
                .params(now, stored.node(), stored.round())
                .update();
        if (found == 1) {
            return stored;
        }
        Stored afresh = Stored.nothing();
        jdbc.sql("insert into presence_node values (?, 1, ?)")
                .params(afresh.node(), now)
                .update();
        return afresh;
    }
}
