package dev.noughts.command.tournament;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.tournament.command.TournamentCommand.DropPlayer;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.players.Parting;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Takes a deleted or banned player out of their tournaments. It comes before their games, whose end may begin a round. */
@Component
@Order(0)
public final class Dropouts implements Parting {
    private final TournamentSagas sagas;
    private final Commands commands;
    private final JdbcClient jdbc;

    Dropouts(TournamentSagas sagas, Commands commands, JdbcClient jdbc) {
        this.sagas = sagas;
        this.commands = commands;
        this.jdbc = jdbc;
    }

    @Override
    public boolean finish(PlayerId player, BooleanSupplier mayGoOn) {
        return drop(player, Exit.DELETED, mayGoOn);
    }

    /** Works for as long as it may; true if nothing is left. */
    public boolean drop(PlayerId player, Exit reason, BooleanSupplier mayGoOn) {
        for (TournamentId tournament : sagas.involving(player)) {
            if (!mayGoOn.getAsBoolean()) {
                return false;
            }
            try {
                commands.send(new DropPlayer(tournament, player, reason), TournamentOutcome.class);
            } catch (Refusal | IllegalEvent | UnreadableEvent nothingToDo) {
                // They are out already, or the log is damaged, which an audit names.
            }
        }
        return true;
    }

    /** The sagas have yet to read an import, so this is every deleted player who was ever in a tournament. */
    @Override
    public List<PlayerId> unfinished() {
        return jdbc.sql("""
                select id from player where name is null and id in (
                    select coalesce(data::json ->> 'player', data::json ->> 'organiser') from event
                    where type in ('PlayerEntered', 'TournamentCreated'))
                """)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
    }
}
