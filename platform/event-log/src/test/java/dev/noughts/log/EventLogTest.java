package dev.noughts.log;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;

class EventLogTest {
    private final TestDatabase database = TestNode.migratedDatabase();
    private final TestNode one = new TestNode(database);
    private final TestNode two = new TestNode(database);
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void close() {
        threads.shutdownNow();
        one.close();
        two.close();
    }

    @Test
    void underConflictsOnTwoNodesTheLogHasNoGapsAndLiveOrderIsReplayOrder() throws Exception {
        List<UUID> streams = Stream.generate(UUID::randomUUID).limit(4).toList();

        List<String> outcomes = together(16, writer -> {
            int stored = 0;
            for (int version = 0; version < 50; version += 2) {
                try {
                    (writer % 2 == 0 ? one : two)
                            .log.append(streams.get(writer / 4), version, List.of("a" + writer, "b" + writer), null);
                    stored++;
                } catch (StreamMoved lost) {
                    // Another writer had this version.
                }
            }
            return String.valueOf(stored);
        });

        assertThat(outcomes.stream().mapToInt(Integer::parseInt).sum()).isEqualTo(100);
        List<LogEntry<String>> replayed =
                one.log.table().after(0, 1000).stream().map(one.log::decode).toList();
        assertThat(replayed)
                .extracting(LogEntry::position)
                .isEqualTo(LongStream.rangeClosed(1, 200).boxed().toList());
        await().until(() -> one.log.knownHead() == 200 && two.log.knownHead() == 200);
        assertThat(one.log.after(0, 1000)).isEqualTo(replayed);
        assertThat(two.log.after(0, 1000)).isEqualTo(replayed);
    }

    @Test
    void anAppendAtAVersionThatTheStreamHasNotReachedIsRefused() {
        UUID stream = one.append("a");

        assertThatThrownBy(() -> one.log.append(stream, 2, List.of("c"), null)).isInstanceOf(StreamMoved.class);
        assertThat(one.log.table().head()).isEqualTo(1);
    }

    @Test
    void ofManyAppendsWithOneKeyOneIsStored() throws Exception {
        RequestKey key = RequestKey.of("scope", "key", "request");

        List<String> outcomes = together(20, writer -> {
            (writer % 2 == 0 ? one : two).log.append(UUID.randomUUID(), 0, List.of("a"), key);
            return "stored";
        });

        assertThat(outcomes).containsOnlyOnce("stored").containsOnly("stored", "KeyUsed");
        UUID stream = one.log.table().after(0, 10).get(0).stream();
        RequestKeys keys = new RequestKeys(two.jdbc);
        assertThat(keys.earlierUse(key)).contains(new RequestKeys.Use(stream, true));
        assertThat(keys.earlierUse(RequestKey.of("scope", "key", "another")))
                .contains(new RequestKeys.Use(stream, false));
        assertThat(keys.earlierUse(RequestKey.of("elsewhere", "key", "request")))
                .isEmpty();
    }

    @Test
    void anAppendThatWasDecidedInAnEarlierEraIsRefused() {
        Era earlier = one.log.era();
        two.log.changeEpoch();

        assertThatThrownBy(() -> one.log.in(earlier, () -> one.append("stale"))).isInstanceOf(EraEnded.class);
        assertThat(one.log.table().head()).isZero();
    }

    @Test
    void eventsThatAreDeletedByHandCountAsLost() {
        one.append("a");
        one.append("b", "c");
        String epoch = one.log.era().epoch();

        one.jdbc.sql("delete from event where position > 1").update();

        await().until(() -> one.log.knownHead() == 1);
        assertThat(one.log.era().epoch()).isNotEqualTo(epoch);
        assertThat(List.of(one.log.era().kept(), one.log.era().lost())).containsExactly(1L, 3L);
    }

    @Test
    void aKeyIsNotStoredWithoutItsEvents() {
        RequestKey key = RequestKey.of("scope", "key", "request");
        UUID stream = one.append("a");

        assertThatThrownBy(() -> one.log.append(stream, 0, List.of("b"), key)).isInstanceOf(StreamMoved.class);
        assertThat(new RequestKeys(one.jdbc).earlierUse(key)).isEmpty();
    }

    @Test
    void aMalformedAppendFailsAloneInItsBatch() throws Exception {
        List<String> outcomes = together(40, writer -> {
            one.append(writer % 4 == 0 ? "malformed" : "fine");
            return "stored";
        });

        assertThat(Collections.frequency(outcomes, "stored")).isEqualTo(30);
        assertThat(one.log.table().head()).isEqualTo(30);
    }

    @Test
    void aLateCommitHoldsBackLaterAppendsAndIsFoundWithoutAnAnnouncement() throws Exception {
        try (Connection slow = database.connect();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute(
                    "select lock_log(); insert into event values (1, now(), gen_random_uuid(), 1, 1, 'Word', '\"late\"')");
            Future<UUID> next = threads.submit(() -> one.append("next"));
            await().until(() -> one.jdbc
                            .sql("select count(*) from pg_locks where not granted")
                            .query(Long.class)
                            .single()
                    > 0);
            slow.commit();
            next.get();
        }

        await().until(() -> one.log.knownHead() == 2);
        assertThat(one.log.after(0, 10)).extracting(LogEntry::event).containsExactly("late", "next");
    }

    @Test
    void anAppendIsAnnouncedToOtherNodes() throws Exception {
        try (Connection listener = database.connect();
                Statement statement = listener.createStatement()) {
            statement.execute("listen " + Announcer.CHANNEL);
            one.append("a", "b");

            assertThat(listener.unwrap(PGConnection.class)
                            .getNotifications(30_000)[0]
                            .getParameter())
                    .isEqualTo("2");
        }
    }

    @Test
    void aReaderThatIsFurtherBehindThanMemoryReadsTheDatabase() {
        one.append(IntStream.rangeClosed(1, Tail.CAPACITY + 10)
                .mapToObj(String::valueOf)
                .toArray(String[]::new));

        assertThat(one.log.after(9, 2)).extracting(LogEntry::event).containsExactly("10", "11");
        assertThat(one.log.after(Tail.CAPACITY - 1, 2))
                .extracting(LogEntry::event)
                .containsExactly("8192", "8193");
    }

    @Test
    void readingStopsLoudlyAtAnEventOfUnknownType() {
        one.append("a", "b", "c");
        one.jdbc
                .sql("update event set type = 'FromTheFuture' where position = 2")
                .update();

        try (TestNode restarted = new TestNode(database)) {
            assertThat(restarted.log.after(0, 10)).extracting(LogEntry::event).containsExactly("a");
            assertThatThrownBy(() -> restarted.log.after(1, 10))
                    .isInstanceOf(UnreadableEvent.class)
                    .hasMessageContaining("position 2");
        }
    }

    /** Each writer's answer, or the name of what it threw. */
    private List<String> together(int writers, IntFunction<String> write) throws Exception {
        CyclicBarrier start = new CyclicBarrier(writers);
        List<Future<String>> results = IntStream.range(0, writers)
                .mapToObj(writer -> threads.submit(() -> {
                    start.await();
                    try {
                        return write.apply(writer);
                    } catch (RuntimeException e) {
                        return e.getClass().getSimpleName();
                    }
                }))
                .toList();
        List<String> outcomes = new ArrayList<>();
        for (Future<String> result : results) {
            outcomes.add(result.get());
        }
        return outcomes;
    }
}
