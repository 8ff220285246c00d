package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.log.view.View;
import dev.noughts.query.board.ListGames;
import dev.noughts.query.bus.Query;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Those of a list's games that belong to a tournament, and perhaps to one round or player of it. */
public record ListTournamentGames(
        TournamentId id, @Nullable Integer round, @Nullable PlayerId player, ListGames list)
        implements Query<ListGames.Page> {
    @Override
    public Set<String> otherViews() {
        return Set.of(View.FIRST);
    }
}
