package dev.noughts.faults.run;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** What goes wrong. Each returns once it has certainly happened, and leaves the service to recover by itself. */
public enum Fault {
    KILL_NODE,
    STOP_NODE_CLEANLY,
    FREEZE_NODE,
    CRASH_DATABASE,
    KEEP_DATABASE_AWAY,
    STALL_DATABASE_CONNECTIONS,
    CUT_DATABASE_CONNECTIONS,
    CUT_CLIENT_CONNECTIONS,
    LOSE_REPLY_TO_APPEND,
    LOSE_REPLY_TO_COMMIT,
    LOSE_REPLIES_TO_CLIENTS,
    REBUILD,
    KILL_PRIMARY,
    SWITCH_OVER;

    private static final Duration LONGER_THAN_A_CLAIM = Duration.ofMillis(6500);
    private static final Pattern GAME_ON_A_SOCKET = Pattern.compile("\"status\":20[01],\"body\":\\{.*\"moves\"");

    /** A node that is starting refuses to if its database is away, so it must be up before these. */
    boolean needsEveryNodeUp() {
        return switch (this) {
            case KILL_NODE, STOP_NODE_CLEANLY, CRASH_DATABASE, KEEP_DATABASE_AWAY, KILL_PRIMARY, SWITCH_OVER -> true;
            default -> false;
        };
    }

    void inflict(Cluster cluster, Node node, Inquiry inquiry, Failovers failovers) throws IOException {
        switch (this) {
            case KILL_NODE -> {
                node.kill();
                node.start();
            }
            case STOP_NODE_CLEANLY -> {
                node.askToStop();
                node.awaitExit();
                node.start();
            }
            case FREEZE_NODE -> lasting(LONGER_THAN_A_CLAIM, node::freeze, node::thaw);
            case CRASH_DATABASE -> cluster.database().crash();
            case KEEP_DATABASE_AWAY ->
                lasting(Duration.ofSeconds(2), cluster::takeDatabaseAway, cluster::bringDatabaseBack);
            case STALL_DATABASE_CONNECTIONS -> lasting(LONGER_THAN_A_CLAIM, node.back()::stall, node.back()::resume);
            case CUT_DATABASE_CONNECTIONS -> node.back().cut();
            case CUT_CLIENT_CONNECTIONS -> node.front().cut();
            // PostgreSQL ends its answer to a statement with a tag. An append is a call, which commits by itself.
            case LOSE_REPLY_TO_APPEND -> lose(node.back(), 3, (request, reply) -> reply.contains("CALL\0"));
            case LOSE_REPLY_TO_COMMIT -> lose(node.back(), 3, (request, reply) -> reply.contains("COMMIT\0"));
            case LOSE_REPLIES_TO_CLIENTS -> {
                lose(
                        node.front(),
                        30,
                        (request, reply) -> request.startsWith("POST") && reply.startsWith("HTTP/1.1 20"));
                lose(
                        node.front(),
                        30,
                        (request, reply) -> GAME_ON_A_SOCKET.matcher(reply).find());
            }
            case REBUILD -> inquiry.checkpointAndRebuild();
            case KILL_PRIMARY -> failovers.killPrimary();
            case SWITCH_OVER -> failovers.switchOver();
        }
    }

    private static void lasting(Duration time, Runnable begin, Runnable end) {
        begin.run();
        Patience.pause(time);
        end.run();
    }

    private static void lose(Proxy proxy, int count, BiPredicate<String, String> matching) {
        proxy.loseReplies(count, matching);
        Patience.until("the replies are lost", () -> !proxy.hasRepliesToLose());
    }
}
