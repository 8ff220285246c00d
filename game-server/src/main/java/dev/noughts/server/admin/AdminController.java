package dev.noughts.server.admin;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.Replica;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.feed.ListEvents;
import dev.noughts.query.upkeep.Audit;
import dev.noughts.query.upkeep.AuditReport;
import dev.noughts.query.upkeep.Rebuilds;
import dev.noughts.server.json.EventJson;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import dev.noughts.webhooks.WebhookStatus;
import dev.noughts.webhooks.Webhooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Watching, rebuilding and auditing a store. */
@RestController
@RequestMapping(Api.ROOT + "/admin")
record AdminController(
        EventLog<?> log,
        List<Background> beans,
        Queries queries,
        Rebuilds rebuilds,
        Audit audit,
        Waits waits,
        Failures failures,
        Webhooks webhooks,
        Optional<Replica> replica) {
    private static final RebuildStatus IDLE = new RebuildStatus("idle", 0, 0, null);

    record StoreStatus(
            long head,
            List<ProjectionStatus> projections,
            RebuildStatus rebuild,
            String epoch,
            List<Failures.Failure> failures,
            List<WebhookStatus> webhooks) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ProjectionStatus(
            String name, long position, @Nullable String error) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record RebuildStatus(
            String state, long done, long total, @Nullable String error) {}

    record LogEvent(
            long position, String gameId, @JsonUnwrapped EventJson event) {
        LogEvent(LogEntry<GameEvent> entry) {
            this(entry.position(), entry.stream().toString(), EventJson.of(entry.version(), entry.event()));
        }
    }

    record LogEvents(List<LogEvent> events, String epoch) {
        LogEvents(ListEvents.Page page) {
            this(page.events().stream().map(LogEvent::new).toList(), page.epoch());
        }
    }

    @GetMapping("/status")
    StoreStatus status() {
        try {
            return readStatus();
        } catch (DataAccessException e) {
            failures.happened("requests", e);
            Stream<String> causes = allFailures().stream().map(failure -> failure.name() + ": " + failure.error());
            throw UNAVAILABLE.because("The status cannot be read. " + causes.collect(Collectors.joining("; ")));
        }
    }

    @GetMapping("/events")
    Object events(Parameters parameters) {
        long after = Values.wholeNumber("after", parameters.text("after").orElse("0"), 0, Long.MAX_VALUE);
        String epoch = parameters.text("epoch").orElse(null);
        ListEvents query = new ListEvents(after, parameters.limit(), epoch);
        try (Waits.Wait wait = waits.admit(parameters, null)) {
            ListEvents.Page now = queries.ask(query);
            return now.events().isEmpty() && !parameters.waitTime().isZero()
                    ? wait.until(() -> log.knownHead() > now.readTo(), () -> new LogEvents(queries.ask(query)))
                    : new LogEvents(now);
        }
    }

    @QueryRoute
    @PostMapping("/rebuild")
    @ResponseStatus(HttpStatus.ACCEPTED)
    StoreStatus rebuild() {
        rebuilds.request();
        return status();
    }

    @QueryRoute
    @PostMapping("/audit")
    AuditReport runAudit() {
        return audit.run();
    }

    private StoreStatus readStatus() {
        log.catchUp();
        List<ProjectionStatus> projections = Followers.among(beans).stream()
                .map(follower -> new ProjectionStatus(
                        follower.name(),
                        follower.position(),
                        follower.error().map(Failures::reason).orElse(null)))
                .toList();
        Optional<Long> rebuilt = rebuilds.progress();
        // Read last, so that nothing appears to be ahead of it.
        long head = log.table().head();
        String stuck = rebuilds.failure().orElse(null);
        RebuildStatus rebuild = rebuilt.isEmpty() ? IDLE : new RebuildStatus("running", rebuilt.get(), head, stuck);
        return new StoreStatus(head, projections, rebuild, log.era().epoch(), allFailures(), webhooks.all());
    }

    private List<Failures.Failure> allFailures() {
        List<Failures.Failure> all = new ArrayList<>(failures.current());
        replica.flatMap(Replica::failure).ifPresent(error -> all.add(new Failures.Failure("replica", error)));
        return all;
    }
}
