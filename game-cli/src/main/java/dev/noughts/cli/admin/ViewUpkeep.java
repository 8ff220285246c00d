package dev.noughts.cli.admin;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.json.Json;
import dev.noughts.cli.json.JsonText;
import dev.noughts.cli.terminal.Failure;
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

/** Looks after the read side: its progress, rebuilding it, and checking it against the log. */
record ViewUpkeep(AdminConnection operator) {
    private static final Duration POLL = Duration.ofMillis(200);

    void status(boolean json) {
        Json status = operator.statusNow();
        List<Json> failures = status.has("failures") ? status.list("failures") : List.of();
        if (json) {
            out().json(JsonText.indented(status));
        } else {
            long head = status.number("head");
            TextTable table = new TextTable(List.of("Projection", ">Position", ">Behind", "Error"));
            for (Json projection : status.list("projections")) {
                long position = projection.number("position");
                String error = projection.find("error").map(Json::text).orElse("");
                table.add(
                        error.isEmpty() ? TextStyle.PLAIN : TextStyle.WARNING,
                        List.of(projection.text("name"), position, Math.max(0, head - position), error));
            }
            out().line("The log's head is at " + head + ".");
            status.find("epoch").ifPresent(epoch -> out().line("Its epoch is " + epoch.text() + "."));
            out().lines(table.lines());
            Json rebuild = status.get("rebuild");
            out().line(
                            isRunning(rebuild)
                                    ? "A rebuild is at " + rebuild.number("done") + " of " + rebuild.number("total")
                                            + "."
                                    : "No rebuild is running.");
            failures.forEach(failure -> out().line(Text.of(TextStyle.WARNING, failure.text("name") + " is failing")
                    .plus(": " + failure.text("error"))));
        }
        status.list("projections")
                .forEach(projection -> failIfStopped("The projection " + projection.text("name"), projection));
        failIfStopped("The rebuild", status.get("rebuild"));
        if (!failures.isEmpty()) {
            throw new Failure("Failing on this node: "
                    + failures.stream().map(failure -> failure.text("name")).collect(joining(", ")) + ".");
        }
    }

    void rebuild() {
        operator.checkToken();
        operator.send(ApiCall.of("POST", "/admin/rebuild", Map.of()));
        Shell shell = operator.shell();
        shell.onLeaving("The rebuild is left to the server. \"noughts admin status\" shows how far it is.");
        Json status = operator.status();
        try (ProgressBar progress = shell.progress("Rebuilding")) {
            for (; isRunning(status.get("rebuild")); status = operator.status()) {
                failIfStopped("The rebuild", status.get("rebuild"));
                progress.update(
                        status.get("rebuild").number("done"),
                        status.get("rebuild").number("total"));
                Pause.of(POLL);
            }
        }
        shell.onLeaving(null);
        out().line("Rebuilt every view from " + AdminConnection.count(status.number("head"), "event") + ".");
    }

    void audit(boolean json) {
        operator.checkToken();
        Json audit;
        try (ProgressBar progress = operator.shell().progress("Auditing")) {
            audit = operator.sendOnce(
                    ApiCall.of("POST", "/admin/audit", Map.of()).taking(AdminConnection.WHOLE_LOG));
        }
        List<Json> mismatches = audit.list("mismatches");
        if (json) {
            out().json(JsonText.indented(audit));
        } else {
            mismatches.forEach(mismatch -> out().line(
                            Text.of(TextStyle.WARNING, mismatch.text("where")).plus(": " + mismatch.text("detail"))));
            out().line("Audited " + AdminConnection.count(audit.number("games"), "game") + " and "
                    + AdminConnection.count(audit.number("events"), "event") + ". Mismatches: "
                    + (mismatches.isEmpty() ? "none" : mismatches.size()) + ".");
        }
        if (!mismatches.isEmpty()) {
            throw new Failure(
                    "The audit found mismatches. \"noughts admin rebuild\" mends a view; a damaged log needs a backup.");
        }
    }

    private static void failIfStopped(String what, Json work) {
        if (work.has("error")) {
            throw new Failure(what + " is stopped: " + work.text("error"));
        }
    }

    private static boolean isRunning(Json rebuild) {
        return rebuild.text("state").equals("running");
    }

    private Screen out() {
        return operator.shell().out();
    }
}
