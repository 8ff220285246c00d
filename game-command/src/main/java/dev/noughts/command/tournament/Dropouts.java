package dev.noughts.command.tournament;

import dev.noughts.command.bus.Commands;
import dev.noughts.kernel.command.Withdraw;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.command.TournamentCommand.DropPlayer;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.log.UnreadableEvent;
import dev.noughts.players.Parting;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Takes players out of tournaments. For a deletion or ban it comes before their games, whose end may begin a round. */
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
        if (!sagas.awaitCaughtUp()) {
            // The follower reports its own trouble. The player's other games need not wait for it.
            return false;
        }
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

    /** Ends the game of one who has just left, so that it is over when they are answered. Failing that, the saga does. */
    public void hurry(TournamentState tournament, PlayerId leaver) {
        if (tournament.status() != TournamentStatus.PLAYING
                || !tournament.field().hasLeft(leaver)) {
            return;
        }
        for (Fixture game : tournament.round().fixtures()) {
            // If both have left, only the saga knows who did so first.
            List<PlayerId> gone = Stream.of(game.x(), game.o())
                    .filter(tournament.field()::hasLeft)
                    .toList();
            if (game.scheduled() && !game.isScored() && gone.equals(List.of(leaver))) {
                try {
                    commands.send(new Withdraw(game.game(), leaver), Object.class);
                } catch (RuntimeException stillOwed) {
                    // The game may be yet to start. The steward sends the same command, and reports what keeps failing.
                }
            }
        }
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
