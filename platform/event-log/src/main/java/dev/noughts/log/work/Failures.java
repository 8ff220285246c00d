package dev.noughts.log.work;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.log.sql.Outages;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.TransactionSystemException;

/** What is failing on this node, and why. A cause is logged once, however many parts meet it and however often. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);
    private static final long LINGERS_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final Map<String, Report> reports = new TreeMap<>();
    private final Map<String, Long> lastMet = new HashMap<>();

    /** A part of the node, and why it fails. */
    public record Failure(String name, String error) {}

    private record Report(Failure failure, Throwable cause, long at, boolean untilEnded, boolean logged) {}

    /** The part fails until {@link #ended} is called. */
    public void began(String name, Throwable failure) {
        report(name, failure, true);
    }

    /** For work that nobody repeats until it succeeds: the part counts as failing for a few seconds. */
    public void happened(String name, Throwable failure) {
        report(name, failure, false);
    }

    /** Runs one round of repeated work. If it throws, this is false, and the part fails until a later round does not. */
    public boolean watch(String name, Loop.Step round) {
        try {
            round.run();
            ended(name);
            return true;
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (Exception | Error e) {
            if (!Thread.currentThread().isInterrupted()) {
                began(name, e);
            }
        }
        return false;
    }

    public synchronized void ended(String name) {
        Report report = reports.remove(name);
        if (report != null && report.logged()) {
            LOG.info("{} works again", name);
        }
    }

    public synchronized List<Failure> current() {
        forgetWhatHasPassed();
        return reports.values().stream().map(Report::failure).toList();
    }

    public Optional<String> of(String name) {
        return causeOf(name).map(Failures::reason);
    }

    public synchronized Optional<Throwable> causeOf(String name) {
        forgetWhatHasPassed();
        return Optional.ofNullable(reports.get(name)).map(Report::cause);
    }

    /** PostgreSQL's own words if it has spoken, without their details, which can quote a user's data. */
    public static String reason(Throwable failure) {
        if (failure instanceof ExecutionException && failure.getCause() != null) {
            return reason(failure.getCause());
        }
        // A rollback fails when the connection has gone, and what it replaces says why that was.
        if (failure instanceof TransactionSystemException rollback && rollback.getApplicationException() != null) {
            return reason(rollback.getApplicationException());
        }
        String reason = requireNonNullElse(failure.getMessage(), failure.toString());
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                ServerErrorMessage said = cause instanceof PSQLException sql ? sql.getServerErrorMessage() : null;
                reason = String.valueOf(said == null ? cause.getMessage() : said.getMessage());
            }
        }
        return reason;
    }

    private void forgetWhatHasPassed() {
        long now = System.nanoTime();
        reports.values().removeIf(report -> !report.untilEnded() && now - report.at() > LINGERS_NANOS);
    }

    private synchronized void report(String name, Throwable failure, boolean untilEnded) {
        long now = System.nanoTime();
        String reason = reason(failure);
        lastMet.values().removeIf(at -> now - at > QUIET_NANOS);
        // Times and counts in a message do not make it another cause.
        boolean news = lastMet.put(reason.replaceAll("\\d+", "0"), now) == null;
        Report before = reports.get(name);
        if (news && (before == null || !before.failure().error().equals(reason) || !before.untilEnded())) {
            log(name, reason, failure);
        }
        boolean logged = news || (before != null && before.logged());
        reports.put(name, new Report(new Failure(name, reason), failure, now, untilEnded, logged));
    }

    private static void log(String name, String reason, Throwable failure) {
        if (Outages.caused(failure)) {
            LOG.warn("{} failed: {}", name, reason);
        } else if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException) {
            LOG.error("{} failed: {}", name, reason);
        } else {
            LOG.error("{} failed", name, failure);
        }
    }
}
