package dev.noughts.log.axon;

import dev.noughts.log.Node;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Axon's token store, for followers of one segment whose token is a position.
 *
 * <p>A token moves by compare-and-set, in the transaction of the batch. Axon's {@code JdbcTokenStore} lets a node that
 * was paused take its claim back and write its old token, which counts events twice; here that batch is rolled back.
 * Taking a claim is therefore always safe, and is done at once when its owner has no connection left.
 */
public final class PositionStore implements TokenStore {
    private static final String CLAIM = """
            update follower set owner = :node, claimed_at = now()
            where name = :name and (owner is null or owner = :node or claimed_at < now() - interval '5 seconds'
                or not exists (select from pg_stat_activity where application_name = owner))
            returning position
            """;

    private final JdbcClient jdbc;
    private final String node;
    private final Map<String, Long> lastSeen = new ConcurrentHashMap<>();

    public PositionStore(JdbcClient jdbc, Node node) {
        this.jdbc = jdbc;
        this.node = node.name();
    }

    @Override
    public TrackingToken fetchToken(String name, int segment) {
        long position = jdbc.sql(CLAIM)
                .param("node", node)
                .param("name", name)
                .query(Long.class)
                .optional()
                .orElseThrow(() -> new UnableToClaimTokenException("Another node runs " + name));
        lastSeen.put(name, position);
        return new GlobalSequenceTrackingToken(position);
    }

    @Override
    public void storeToken(@Nullable TrackingToken token, String name, int segment) {
        move(name, Messages.position(token));
    }

    @Override
    public void extendClaim(String name, int segment) {
        move(name, lastSeen.getOrDefault(name, -1L));
    }

    @Override
    public void releaseClaim(String name, int segment) {
        jdbc.sql("update follower set owner = null where name = ? and owner = ?")
                .params(name, node)
                .update();
    }

    /** Every follower has its row from a migration, which also says where it starts. */
    @Override
    public int[] fetchSegments(String name) {
        return new int[] {0};
    }

    /** How far a follower has come, as committed. */
    public long position(String name) {
        return jdbc.sql("select position from follower where name = ?")
                .param(name)
                .query(Long.class)
                .single();
    }

    /** Puts a follower at a position. Whoever runs it loses its next batch and starts again from there. */
    public void reset(String name, long position) {
        jdbc.sql("update follower set position = ?, owner = null where name = ?")
                .params(position, name)
                .update();
    }

    private void move(String name, long position) {
        int moved = jdbc.sql(
                        "update follower set position = ?, claimed_at = now() where name = ? and owner = ? and position = ?")
                .params(position, name, node, lastSeen.getOrDefault(name, -1L))
                .update();
        if (moved == 0) {
            throw new UnableToClaimTokenException(name + " was taken over or moved");
        }
        lastSeen.put(name, position);
    }
}
