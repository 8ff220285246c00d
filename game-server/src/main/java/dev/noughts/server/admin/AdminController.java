package dev.noughts.server.admin;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.noughts.log.EventLog;
import dev.noughts.log.Replica;
import dev.noughts.log.axon.Followers;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.query.upkeep.Audit;
import dev.noughts.query.upkeep.AuditReport;
import dev.noughts.query.upkeep.Rebuilds;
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
        Rebuilds rebuilds,
        Audit audit,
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
