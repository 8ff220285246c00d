package dev.noughts.query.store;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.sql.Columns;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of {@code view_player_game}: whose games are whose. */
public record PlayerGames(ViewTables tables) {

    /** A game whose status changed at this position in the log. */
    public record StatusChange(GameRow row, long position) {}

    private record Listing(
            PlayerId player, GameRow row, @Nullable Long ended) {}

    public void save(Collection<StatusChange> changes) {
        List<Listing> listings = new ArrayList<>();
        for (StatusChange change : changes) {
            GameState game = change.row().game();
            for (PlayerId player : game.participants()) {
                listings.add(new Listing(player, change.row(), game.isOver() ? change.position() : null));
            }
        }
        Columns.of(listings)
                .texts(Listing::player)
                .longs(listing -> listing.row().position())
                .nullableLongs(Listing::ended)
                .uuids(listing -> listing.row().game().id())
                .texts(listing -> Words.of(listing.row().game().status()))
                .update(tables.jdbc(), tables.sql("""
                        insert into view_player_game (player, started, ended, game, status)
                        select * from %s
                        on conflict (player, started) do update set (ended, status) = (excluded.ended, excluded.status)
                        """));
    }
}
