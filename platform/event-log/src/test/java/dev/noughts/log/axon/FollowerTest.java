package dev.noughts.log.axon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.TestNode;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.GlobalSequenceTrackingToken;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class FollowerTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final TestDatabase database = TestNode.migratedDatabase();
    private final TestNode one = new TestNode(database);
    private final TestNode two = new TestNode(database);
    private final List<Follower> running = new ArrayList<>();
    private volatile String failOn = "";

    @BeforeEach
    void createTables() {
        one.jdbc
                .sql("insert into follower (name) values ('words'); create table seen (n serial, word text)")
                .update();
    }

    @AfterEach
    void close() {
        running.forEach(Follower::stop);
        one.close();
        two.close();
    }

    @Test
    void aFailingEventStallsTheFollowerVisiblyAndIsNeverSkippedOrRepeated() {
        failOn = "b";
        one.append("a", "b", "c");
        Follower follower = follow(one);

        await().until(() -> follower.error().isPresent());
        assertThat(follower.position()).isZero();
        assertThat(seen()).isEmpty();

        failOn = "";
        assertThat(follower.awaitCaughtUp(PATIENCE)).isTrue();
        assertThat(seen()).containsExactly("a", "b", "c");
        await().until(() -> follower.error().isEmpty());
    }

    @Test
    void anotherNodeCarriesOnWhereOneStopped() {
        Follower first = follow(one);
        two.append("a");
        assertThat(first.awaitCaughtUp(PATIENCE)).isTrue();
        Follower second = follow(two);

        first.stop();
        one.append("b");

        assertThat(second.awaitCaughtUp(PATIENCE)).isTrue();
        assertThat(seen()).containsExactly("a", "b");
    }

    @Test
    void eventsWithoutAHandlerStillMoveThePosition() {
        one.append("a", "b", "c");
        Numbers numbers = new Numbers(new ArrayList<>());
        Follower follower = one.followers.projection("words", Duration.ZERO, numbers);
        running.add(follower);
        follower.start();

        assertThat(follower.awaitCaughtUp(PATIENCE)).isTrue();
        assertThat(follower.position()).isEqualTo(3);
        assertThat(numbers.seen()).isEmpty();
    }

    @Test
    void aLiveClaimCannotBeTaken() {
        one.positions.fetchToken("words", 0);
        await().until(() -> one.jdbc
                        .sql("select count(*) from pg_stat_activity join follower on owner = application_name")
                        .query(Long.class)
                        .single()
                > 1);

        assertThatThrownBy(() -> two.positions.fetchToken("words", 0)).isInstanceOf(UnableToClaimTokenException.class);
    }

    @Test
    void aNodeThatWasPausedCannotWriteItsOldTokenEvenWhenTheClaimIsFreeAgain() {
        one.positions.fetchToken("words", 0);
        one.jdbc
                .sql("update follower set claimed_at = now() - interval '1 minute'")
                .update();
        two.positions.fetchToken("words", 0);
        two.positions.storeToken(new GlobalSequenceTrackingToken(9), "words", 0);
        two.positions.releaseClaim("words", 0);

        assertThatThrownBy(() -> one.positions.storeToken(new GlobalSequenceTrackingToken(3), "words", 0))
                .isInstanceOf(UnableToClaimTokenException.class);
        assertThatThrownBy(() -> one.positions.extendClaim("words", 0)).isInstanceOf(UnableToClaimTokenException.class);
        assertThat(one.positions.position("words")).isEqualTo(9);
    }

    @Test
    void aBatchThatWasReadInAnEarlierEraCannotCommit() {
        one.positions.fetchToken("words", 0);
        two.log.changeEpoch();

        assertThatThrownBy(() -> one.positions.storeToken(new GlobalSequenceTrackingToken(3), "words", 0))
                .isInstanceOf(UnableToClaimTokenException.class);
        assertThat(one.positions.position("words")).isZero();
    }

    private Follower follow(TestNode node) {
        Follower follower = node.followers.projection("words", Duration.ZERO, new Recorder(node.jdbc));
        running.add(follower);
        follower.start();
        return follower;
    }

    private List<String> seen() {
        return one.jdbc
                .sql("select word from seen order by n")
                .query(String.class)
                .list();
    }

    record Numbers(List<Integer> seen) {
        @EventHandler
        void on(Integer number) {
            seen.add(number);
        }
    }

    final class Recorder {
        private final JdbcClient jdbc;

        Recorder(JdbcClient jdbc) {
            this.jdbc = jdbc;
        }

        @EventHandler
        void on(String word) {
            if (word.equals(failOn)) {
                throw new IllegalStateException("Cannot handle " + word);
            }
            jdbc.sql("insert into seen (word) values (?)").param(word).update();
        }
    }
}
