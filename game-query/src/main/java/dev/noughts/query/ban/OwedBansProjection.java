package dev.noughts.query.ban;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.bus.Readers;
import java.util.Collection;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SequenceNumber;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Keeps a row for each ban while its work is owed. Derived from the log, it outlasts a crash, a rebuild and an import. */
@Component
final class OwedBansProjection extends Projection<BanEvent> {

    OwedBansProjection() {
        super("bans", "view_owed_ban");
    }

    @EventHandler
    void on(BanEvent event, @SequenceNumber long earlierEvents) {
        if (earlierEvents == 0 && !(event instanceof PlayerBanned)) {
            throw new IllegalEvent("A player's bans begin with PlayerBanned.");
        }
        queue(event.player(), event);
    }

    @QueryHandler
    ListOwedBans.Owed handle(ListOwedBans query, Readers readers) {
        return new ListOwedBans.Owed(readers.onPrimary(jdbc -> jdbc.sql("select player from view_owed_ban")
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list()));
    }

    @Override
    protected void write(Collection<BanEvent> latest, ViewTables tables) {
        Columns.of(latest)
                .texts(BanEvent::player)
                .update(tables, "delete from view_owed_ban where player = any(array(select * from %s))");
        Columns.of(latest.stream().filter(PlayerBanned.class::isInstance).toList())
                .texts(BanEvent::player)
                .update(tables, "insert into view_owed_ban select * from %s");
    }
}
