package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.http.ApiCall;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code noughts admin webhooks}. */
@Command(name = "webhooks", description = "Have each game's result posted to an application.")
final class WebhookCommands {
    private static final String ROUTE = "/admin/webhooks";

    @ParentCommand
    private AdminCommand parent;

    record ListedWebhook(
            String id,
            String url,
            boolean paused,
            long backlog,
            @Nullable String lastError) {
        String state() {
            return paused ? "paused" : lastError == null ? "working" : "failing: " + lastError;
        }
    }

    private record AddedWebhook(String id, String secret) {}

    @Command(description = "List the webhooks, with each one's backlog and last error.")
    void list(@Mixin Listing listing) {
        AdminConnection admin = parent.checkedAdmin();
        listing.print(
                admin.shell(),
                admin.send(ApiCall.get(ROUTE)),
                "webhooks",
                ListedWebhook.class,
                List.of("Id", "URL", ">Backlog", "State"),
                hook -> List.of(hook.id(), hook.url(), hook.backlog(), hook.state()));
    }

    @Command(description = "Add a webhook for all later results, and print the secret that signs them.")
    void add(@Parameters(paramLabel = "URL", description = "Where to post them.") String url) {
        AdminConnection admin = parent.checkedAdmin();
        AddedWebhook added = bind(admin.send(ApiCall.command(ROUTE, Map.of("url", url))), AddedWebhook.class);
        admin.shell().err().line("Added the webhook " + added.id() + ". Save its secret now.");
        admin.shell().out().line(added.secret());
    }

    @Command(description = "Resume a webhook that an import has paused, or retry a failing one now.")
    void resume(@Parameters(paramLabel = "ID", description = "From the list.") String id) {
        AdminConnection admin = parent.checkedAdmin();
        admin.send(ApiCall.of("POST", ROUTE + "/" + ApiCall.escape(id) + "/resume", Map.of()));
        admin.shell().out().line("Resumed the webhook " + id + ".");
    }

    @Command(description = "Remove a webhook. Its backlog is never sent.")
    void remove(@Parameters(paramLabel = "ID", description = "From the list.") String id) {
        AdminConnection admin = parent.checkedAdmin();
        admin.sendOnce(ApiCall.of("DELETE", ROUTE + "/" + ApiCall.escape(id)));
        admin.shell().out().line("Removed the webhook " + id + ".");
    }
}
