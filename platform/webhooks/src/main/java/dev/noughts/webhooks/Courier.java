package dev.noughts.webhooks;

import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Gate;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.stereotype.Component;

/** Takes a webhook its letters, one at a time. It holds no connection to the database while it waits for a receiver. */
@Component
final class Courier implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);

    private static final int LETTERS_AT_A_TIME = 100;
    // After this, letters are made again, so that a slow receiver is not told what has been erased since.
    private static final Duration FRESH_FOR = Duration.ofSeconds(1);
    // A busy log would otherwise wake each courier for every move.
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

    private final EventLog<?> log;
    private final Outbox outbox;
    private final Claims claims;
    private final Poster poster = new Poster(Duration.ofSeconds(15));
    // A result wakes every webhook at once, and commands need the pool too.
    private final Gate database = new Gate(
            2,
            Duration.ofSeconds(10),
            () -> new DataAccessResourceFailureException("Webhooks have waited too long for the database."));

    Courier(EventLog<?> log, Outbox outbox, Claims claims) {
        this.log = log;
        this.outbox = outbox;
        this.claims = claims;
    }

    /**
     * Returns when an attempt fails or the claim is lost.
     *
     * @throws EraEnded if what it has read may no longer be in the log
     */
    void serve(Claim claim) throws InterruptedException {
        Round round = new Round(claim);
        while (round.deliverNext()) {
            if (log.knownHead() <= round.position) {
                TimeUnit.NANOSECONDS.sleep(BETWEEN_LOOKS.toNanos());
                log.awaitAfter(round.position, Duration.ofMinutes(1));
            }
        }
    }

    @Override
    public void close() {
        poster.close();
    }

    /** One claim's way through the log. */
    private final class Round {
        private final Claim claim;
        private long position;
        private boolean failing;

        Round(Claim claim) {
            this.claim = claim;
            this.position = claim.position();
            this.failing = claim.failing();
        }

        boolean deliverNext() throws InterruptedException {
            int limit = failing ? 1 : LETTERS_AT_A_TIME;
            Outbox.Bundle bundle = log.in(claim.era(), () -> database.pass(() -> outbox.after(position, limit)));
            if (!bundle.letters().isEmpty() && !maySend()) {
                return false;
            }
            long stale = System.nanoTime() + FRESH_FOR.toNanos();
            for (Outbox.Letter letter : bundle.letters()) {
                if (!deliver(letter)) {
                    return false;
                }
                if (System.nanoTime() - stale > 0) {
                    return true;
                }
            }
            position = bundle.readTo();
            return true;
        }

        // A letter cannot be taken back, so a failover must not be able to undo what it says.
        private boolean maySend() {
            return log.in(claim.era(), () -> {
                log.confirm();
                return database.pass(() -> claims.holds(claim, position));
            });
        }

        private boolean deliver(Outbox.Letter letter) throws InterruptedException {
            Optional<String> error = poster.post(claim.url(), claim.secret(), letter);
            if (error.isPresent()) {
                if (database.pass(() -> claims.backOff(claim, error.get())) && !failing) {
                    LOG.warn("Webhook {} failed, and is tried until it works: {}", claim.webhook(), error.get());
                }
                return false;
            }
            if (failing) {
                LOG.info("Webhook {} works again", claim.webhook());
                failing = false;
            }
            position = letter.position();
            return database.pass(() -> claims.advance(claim, position));
        }
    }
}
