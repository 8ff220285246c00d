package dev.noughts.server.actions;

import dev.noughts.query.actions.AdminAction;
import dev.noughts.query.actions.ListActions;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.web.Api;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Reading the record of actions. */
@RestController
record ActionController(Queries queries) {
    private static final Cursors CURSORS = new Cursors("actions");
    private static final long LAST_MILLISECOND =
            Instant.parse("9999-01-01T00:00:00Z").toEpochMilli();

    record ActionPage(List<AdminAction> actions, @Nullable String next) {}

    @GetMapping(Api.ROOT + "/admin/actions")
    ActionPage list(Parameters parameters) {
        ListActions.Place before =
                CURSORS.read(parameters).map(ActionController::place).orElse(null);
        ListActions.Page page = queries.ask(new ListActions(before, parameters.limit()));
        ListActions.Place next = page.next();
        return new ActionPage(
                page.actions(),
                next == null ? null : CURSORS.write(next.at().toEpochMilli(), Long.toString(next.number())));
    }

    private static ListActions.Place place(Cursors.Place cursor) {
        if (cursor.key() < 0 || cursor.key() > LAST_MILLISECOND || !cursor.id().matches("\\d{1,18}")) {
            throw Cursors.foreign();
        }
        return new ListActions.Place(Instant.ofEpochMilli(cursor.key()), Long.parseLong(cursor.id()));
    }
}
