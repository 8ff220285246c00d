package dev.noughts.server.admin;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.log.axon.Follower;
import dev.noughts.query.upkeep.Audit;
import dev.noughts.query.upkeep.AuditReport;
import dev.noughts.query.upkeep.Rebuild;
import dev.noughts.server.json.EventJson;
import dev.noughts.server.lifecycle.Projections;
import dev.noughts.server.live.Waits;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import dev.noughts.server.web.QueryRoute;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Watching, rebuilding, auditing and moving a store. */
@RestController
@RequestMapping(Api.ROOT + "/admin")
final class AdminController {
    private final EventLog<GameEvent> log;
    private final List<Follower> followers;
    private final Rebuild rebuild;
    private final Audit audit;
    private final Waits waits;

    AdminController(EventLog<GameEvent> log, Projections projections, Rebuild rebuild, Audit audit, Waits waits) {
        this.log = log;
        this.rebuild = rebuild;
        this.audit = audit;
        this.waits = waits;
        this.followers = projections.all();
    }

    record StoreStatus(long head, List<ProjectionStatus> projections, RebuildStatus rebuild) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ProjectionStatus(
            String name, long position, @Nullable String error) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record RebuildStatus(
            String state, long done, long total, @Nullable String error) {}

    record LogEvent(
            long position, String gameId, int version, String type, Instant at, Map<String, @Nullable Object> data) {
        static LogEvent of(LogEntry<GameEvent> entry) {
            EventJson event = EventJson.of(entry.version(), entry.event());
            return new LogEvent(
                    entry.position(),
                    entry.stream().toString(),
                    event.version(),
                    event.type(),
                    event.at(),
                    event.data());
        }
    }

    record LogEvents(List<LogEvent> events) {}

    @GetMapping("/status")
    StoreStatus status() {
        List<ProjectionStatus> projections = followers.stream()
                .map(follower -> new ProjectionStatus(
                        follower.name(),
                        follower.position(),
                        follower.error().map(Throwable::getMessage).orElse(null)))
                .toList();
        Optional<Long> rebuilt = rebuild.progress();
        // Read last, so that nothing appears to be ahead of it.
        long head = log.table().head();
        return new StoreStatus(
                head,
                projections,
                rebuilt.map(done -> new RebuildStatus(
                                "running", done, head, rebuild.loop().failure().orElse(null)))
                        .orElse(new RebuildStatus("idle", 0, 0, null)));
    }

    @GetMapping("/events")
    Object events(Parameters parameters) {
        long after = parameters
                .text("after")
                .map(text -> Values.wholeNumber("after", text, 0, Long.MAX_VALUE))
                .orElse(0L);
        int limit = parameters.limit();
        try (Waits.Wait wait = waits.admit(parameters)) {
            return wait.until(
                    () -> log.knownHead() > after,
                    () -> new LogEvents(log.readAfter(after, limit).stream()
                            .map(LogEvent::of)
                            .toList()));
        }
    }

    @QueryRoute
    @PostMapping("/rebuild")
    @ResponseStatus(HttpStatus.ACCEPTED)
    StoreStatus rebuild() {
        rebuild.request();
        return status();
    }

    @QueryRoute
    @PostMapping("/audit")
    AuditReport audit() {
        return audit.run();
    }
}
