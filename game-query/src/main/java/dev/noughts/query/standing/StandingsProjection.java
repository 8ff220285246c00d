package dev.noughts.query.standing;

import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewBatch;
import dev.noughts.log.view.ViewTables;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventHandler;

/** A projection whose results become ranked lines, from which deleted and banned players are left out. */
public abstract class StandingsProjection<C> extends Projection<C> {
    private final Shelf shelf;
    private final RetiredPlayers retired;

    protected StandingsProjection(Shelf shelf, RetiredPlayers retired, String... ownTables) {
        super(
                shelf.view(),
                Stream.concat(shelf.tables().stream(), Stream.of(ownTables)).toArray(String[]::new));
        this.shelf = shelf;
        this.retired = retired;
    }

    @EventHandler
    final void on(PlayerBanned event) {
        bans().put(event.player(), true);
    }

    @EventHandler
    final void on(BanLifted event) {
        bans().put(event.player(), false);
    }

    @Override
    public final void beforeSwap(ViewTables next) {
        retired.applyTo(shelf, next);
        if (shelf == Shelf.FIRST) {
            ScoreBands.discard(next.jdbc());
        }
    }

    /** Nobody can read a deleted host's board, whose lines are unlisted a few at a time. */
    @Override
    public final String mayDiffer() {
        return shelf == Shelf.FIRST ? "board in (select 'host:' || player from retired_player)" : "false";
    }

    /** One for the batch, whichever of the shelf's projections asks. Its results may be written before or after. */
    private Map<PlayerId, Boolean> bans() {
        return Batch.resource("bans", HashMap::new, bans -> {
            Roster roster = new Roster(shelf, ViewBatch.current().tables());
            roster.ban(bans.keySet().stream().filter(bans::get).toList());
            roster.lift(bans.keySet().stream().filter(Predicate.not(bans::get)).toList());
        });
    }
}
