package dev.noughts.log.axon;

import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.Node;
import dev.noughts.log.work.Failures;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Axon's token store, for followers of one segment whose token is a position.
 *
 * <p>A token moves by compare-and-set, in the transaction of the batch. Axon's {@code JdbcTokenStore} lets a node that
 * was paused take its claim back and write its old token, which counts events twice; here that batch is rolled back.
 * Taking a claim is therefore always safe, and is done at once when its owner has no connection left.
 *
 * <p>A claim holds for one era, so a batch that was read from memory never commits on a log that has lost it.
 */
public final class PositionStore implements TokenStore {
    private static final String CLAIM = """
            update follower set owner = :node, claimed_at = now()
            where name = :name and revision = :revision and log_era() = :era
              and (owner is null or owner = :node or abs(extract(epoch from now() - claimed_at)) > 5
                   or not exists (select from pg_stat_activity where application_name = owner))
            returning position
            """;

    private static final String MOVE = """
            update follower set position = ?, claimed_at = now()
            where name = ? and owner = ? and position = ? and log_era() = ?
            """;

    private final JdbcClient jdbc;
    private final String node;
    private final Supplier<Era> era;
    private final Failures failures;
    private final Map<String, Claim> claims = new ConcurrentHashMap<>();

    private final Map<String, Integer> revisions = new ConcurrentHashMap<>();

    private record Claim(Era era, long position) {}

    @Autowired
    public PositionStore(JdbcClient jdbc, Node node, EventLog<?> log, Failures failures) {
        this(jdbc, node, log::era, failures);
    }

    /** @deprecated Give the log, so that a claim holds for the era that this node has read. */
    @Deprecated
    public PositionStore(JdbcClient jdbc, Node node) {
        this(
                jdbc,
                node,
                () -> new Era(jdbc.sql("select log_era()").query(String.class).single(), "", 0, 0),
                new Failures());
    }

    private PositionStore(JdbcClient jdbc, Node node, Supplier<Era> era, Failures failures) {
        this.jdbc = jdbc;
        this.node = node.name();
        this.era = era;
        this.failures = failures;
    }

    /** This node's follower of that name neither runs nor counts while its row has another revision. */
    public void expect(String name, int revision) {
        revisions.put(name, revision);
    }

    @Override
    public TrackingToken fetchToken(String name, int segment) {
        Era now = era.get();
        long position =
                claim(name, now).orElseThrow(() -> new UnableToClaimTokenException("Another node runs " + name));
        claims.put(name, new Claim(now, position));
        return new GlobalSequenceTrackingToken(position);
    }

    @Override
    public void storeToken(@Nullable TrackingToken token, String name, int segment) {
        move(name, Messages.position(token));
    }

    @Override
    public void extendClaim(String name, int segment) {
        move(name, claimOf(name).position());
    }

    @Override
    public void releaseClaim(String name, int segment) {
        jdbc.sql("update follower set owner = null where name = ? and owner = ?")
                .params(name, node)
                .update();
    }

    /** A follower gets its row from a migration, or from the rebuild that first fills its view. */
    @Override
    public int[] fetchSegments(String name) {
        return new int[] {0};
    }

    /** How far a follower has come, as committed. */
    public long position(String name) {
        return reached(name).orElse(0L);
    }

    /** The same; empty until it has a row at the expected revision. */
    public Optional<Long> reached(String name) {
        return jdbc.sql("select position from follower where name = ? and revision = ?")
                .params(name, revisionOf(name))
                .query(Long.class)
                .optional();
    }

    /** Whether a later release has filled this follower's view. */
    public boolean isSuperseded(String name) {
        return jdbc.sql("select exists (select from follower where name = ? and revision > ?)")
                .params(name, revisionOf(name))
                .query(Boolean.class)
                .single();
    }

    /**
     * Whether it has no row at this revision or a later one, or is past the log's end, where version 1.0.0 left followers
     * when the log got shorter. Never in the middle of a restore.
     */
    public boolean needsRebuild(String name) {
        return jdbc.sql("""
        select log_era() is not null and not exists (
            select from follower where name = ? and revision >= ?
               and position <= (select coalesce(max(position), 0) from event))
        """).params(name, revisionOf(name)).query(Boolean.class).single();
    }

    /** Puts a follower at a position, unless it is superseded. Whoever runs it loses its next batch and starts again from there. */
    public void reset(String name, long position) {
        jdbc.sql("""
        insert into follower (name, position, revision) values (?, ?, ?)
        on conflict (name) do update set position = excluded.position, revision = excluded.revision, owner = null
        where follower.revision <= excluded.revision
        """).params(name, position, revisionOf(name)).update();
    }

    /** The era of the events that this node's follower is handling. */
    Era era(String name) {
        return claimOf(name).era();
    }

    private int revisionOf(String name) {
        return revisions.getOrDefault(name, 0);
    }

    private Claim claimOf(String name) {
        return Optional.ofNullable(claims.get(name))
                .orElseThrow(() -> new UnableToClaimTokenException(name + " was never claimed"));
    }

    private Optional<Long> claim(String name, Era era) {
        try {
            return jdbc.sql(CLAIM)
                    .param("node", node)
                    .param("name", name)
                    .param("revision", revisionOf(name))
                    .param("era", era.id())
                    .query(Long.class)
                    .optional();
        } catch (DataAccessException e) {
            // Axon tries again, but tells nobody.
            failures.happened("claims", e);
            throw e;
        }
    }

    private void move(String name, long position) {
        Claim claim = claimOf(name);
        int moved = jdbc.sql(MOVE)
                .params(position, name, node, claim.position(), claim.era().id())
                .update();
        if (moved == 0) {
            throw new UnableToClaimTokenException(name + " was taken over or moved");
        }
        claims.put(name, new Claim(claim.era(), position));
    }
}
