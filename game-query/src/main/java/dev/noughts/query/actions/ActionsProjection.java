package dev.noughts.query.actions;

import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Keeps the actions that are events, and lists them together with those of the {@link ActionTable}. */
@Component
final class ActionsProjection extends Projection<ActionsProjection.Numbered> {
    private static final String PAGE =
            "where (at, number) < (:at::timestamptz, :number) order by at desc, number desc limit :limit";
    private static final String BOTH = """
            (select at, number, key, key_name, action, target, reason from view_action %1$s) union all
            (select at, number, key, key_name, action, target, null from admin_action %1$s)
            order by at desc, number desc limit :limit
            """.formatted(PAGE);

    record Numbered(long number, AdminAction action) {}

    ActionsProjection() {
        super("actions", "view_action");
    }

    @EventHandler
    void on(SeasonStarted event, TrackingToken place) {
        add(place, new AdminAction(event.at(), event.by(), "start-season", event.number()));
    }

    @EventHandler
    void on(GameVoided event, TrackingToken place) {
        if (event.ban() == null) {
            add(place, new AdminAction(event.at(), event.by(), "void-game", event.game()));
        }
    }

    @EventHandler
    void on(PlayerBanned event, TrackingToken place) {
        String action = event.voidResults() ? "ban-player-and-void-results" : "ban-player";
        add(place, new AdminAction(event.at(), event.by(), action, event.player()));
    }

    @EventHandler
    void on(BanLifted event, TrackingToken place) {
        add(place, new AdminAction(event.at(), event.by(), "lift-ban", event.player()));
    }

    @QueryHandler
    ListActions.Page handle(ListActions query, Readers readers) {
        ListActions.Place before = query.before();
        List<Numbered> rows = readers.anywhere(jdbc -> jdbc.sql(BOTH)
                .param("at", before == null ? "infinity" : before.at().toString())
                .param("number", before == null ? 0 : before.number())
                .param("limit", query.limit() + 1)
                .query(ActionsProjection::read)
                .list());
        Numbered last = rows.size() > query.limit() ? rows.get(query.limit() - 1) : null;
        return new ListActions.Page(
                rows.stream().limit(query.limit()).map(Numbered::action).toList(),
                last == null ? null : new ListActions.Place(last.action().at(), last.number()));
    }

    @Override
    protected void write(Collection<Numbered> rows, ViewTables tables) {
        Columns.of(rows)
                .times(row -> row.action().at())
                .longs(Numbered::number)
                .texts(row -> row.action().key())
                .texts(row -> row.action().keyName())
                .texts(row -> row.action().action())
                .texts(row -> row.action().target())
                .texts(row -> row.action().reason())
                .update(tables, "insert into view_action select * from %s on conflict do nothing");
    }

    private void add(TrackingToken place, AdminAction action) {
        queue(new Numbered(2 * place.position().orElseThrow(), action));
    }

    private static Numbered read(ResultSet row, int index) throws SQLException {
        return new Numbered(
                row.getLong("number"),
                new AdminAction(
                        row.getTimestamp("at").toInstant(),
                        row.getString("key"),
                        row.getString("key_name"),
                        row.getString("action"),
                        row.getString("target"),
                        row.getString("reason")));
    }
}
