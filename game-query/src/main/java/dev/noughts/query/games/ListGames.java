package dev.noughts.query.games;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Games, newest first. {@code viewer} is who asks, since a link game that waits is listed only to its creator. */
public record ListGames(
        @Nullable PlayerId player,
        @Nullable Status status,
        @Nullable PlayerId viewer,
        @Nullable Long before,
        int limit) implements Query<ListGames.Page> {

    public record Page(List<GameState> games, @Nullable Long next) {}

    @Override
    public Class<Page> answerType() {
        return Page.class;
    }
}
