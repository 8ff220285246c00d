package dev.noughts.cli.admin;

import static dev.noughts.cli.admin.AdminConnection.count;
import static dev.noughts.cli.json.ApiJson.bind;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Looks after the read side: its progress, rebuilding it, and checking it against the log. */
record ViewUpkeep(AdminConnection admin) {
    private static final Duration POLL = Duration.ofMillis(200);

    private record NodeStatus(
            long head,
            @Nullable String epoch,
            List<ViewPosition> projections,
            RebuildSoFar rebuild,
            @Nullable List<FailingPart> failures,
            @Nullable List<WebhookCommands.ListedWebhook> webhooks) {}

    private record ViewPosition(
            String name, long position, @Nullable String error) {}

    private record RebuildSoFar(
            String state,
            @Nullable Long done,
            @Nullable Long total,
            @Nullable String error) {
        boolean isRunning() {
            return state.equals("running");
        }
    }

    private record FailingPart(String name, String error) {}

    private record AuditFindings(long games, long events, List<AuditMismatch> mismatches) {}

    private record AuditMismatch(String where, String detail) {}

    void status(boolean json) {
        JsonNode answer = admin.statusNow();
        NodeStatus status = bind(answer, NodeStatus.class);
        List<FailingPart> failures = requireNonNullElse(status.failures(), List.of());
        RebuildSoFar rebuild = status.rebuild();
        if (json) {
            out().json(ApiJson.indented(answer));
        } else {
            TextTable table = new TextTable(List.of("Projection", ">Position", ">Behind", "Error"));
            for (ViewPosition view : status.projections()) {
                String error = requireNonNullElse(view.error(), "");
                table.add(
                        error.isEmpty() ? TextStyle.PLAIN : TextStyle.WARNING,
                        List.of(view.name(), view.position(), Math.max(0, status.head() - view.position()), error));
            }
            out().line("The log's head is at " + status.head() + ".");
            if (status.epoch() != null) {
                out().line("Its epoch is " + status.epoch() + ".");
            }
            out().lines(table.lines());
            out().line(
                            rebuild.isRunning()
                                    ? "A rebuild is at " + rebuild.done() + " of " + rebuild.total() + "."
                                    : "No rebuild is running.");
            failures.forEach(part -> warn(part.name() + " is failing", part.error()));
            requireNonNullElse(status.webhooks(), List.<WebhookCommands.ListedWebhook>of())
                    .forEach(hook -> out().line("The webhook to " + hook.url() + " has "
                            + count(hook.backlog(), "result") + " to take, and is " + hook.state() + "."));
        }
        status.projections().forEach(view -> failIfStopped("The projection " + view.name(), view.error()));
        failIfStopped("The rebuild", rebuild.error());
        if (!failures.isEmpty()) {
            throw new CliError(
                    failures.stream().map(FailingPart::name).collect(joining(", ", "Failing on this node: ", ".")));
        }
    }

    void rebuild() {
        admin.checkToken();
        admin.send(ApiCall.of("POST", "/admin/rebuild", Map.of()));
        Shell shell = admin.shell();
        shell.farewell().set("The rebuild is left to the server. \"noughts admin status\" shows how far it is.");
        JsonNode status;
        try (ProgressBar progress = shell.progress("Rebuilding")) {
            while (true) {
                status = admin.status();
                RebuildSoFar rebuild = bind(status.path("rebuild"), RebuildSoFar.class);
                if (!rebuild.isRunning()) {
                    break;
                }
                failIfStopped("The rebuild", rebuild.error());
                progress.update(requireNonNullElse(rebuild.done(), 0L), requireNonNullElse(rebuild.total(), 0L));
                Pause.of(POLL);
            }
        }
        shell.farewell().set(null);
        out().line("Rebuilt every view from "
                + count(bind(status, NodeStatus.class).head(), "event") + ".");
    }

    void audit(boolean json) {
        admin.checkToken();
        JsonNode answer;
        try (ProgressBar progress = admin.shell().progress("Auditing")) {
            answer = admin.sendOnce(ApiCall.of("POST", "/admin/audit", Map.of()).taking(AdminConnection.WHOLE_LOG));
        }
        AuditFindings audit = bind(answer, AuditFindings.class);
        List<AuditMismatch> mismatches = audit.mismatches();
        if (json) {
            out().json(ApiJson.indented(answer));
        } else {
            mismatches.forEach(mismatch -> warn(mismatch.where(), mismatch.detail()));
            out().line("Audited " + count(audit.games(), "game") + " and " + count(audit.events(), "event")
                    + ". Mismatches: " + (mismatches.isEmpty() ? "none" : mismatches.size()) + ".");
        }
        if (!mismatches.isEmpty()) {
            throw new CliError(
                    "The audit found mismatches. \"noughts admin rebuild\" mends a view; a damaged log needs a backup.");
        }
    }

    private static void failIfStopped(String what, @Nullable String error) {
        if (error != null) {
            throw new CliError(what + " is stopped: " + error);
        }
    }

    private void warn(String subject, String detail) {
        out().line(Text.of(TextStyle.WARNING, subject).plus(": " + detail));
    }

    private Screen out() {
        return admin.shell().out();
    }
}
