package dev.noughts.query.board;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.query.bus.Query;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Everyone's games, newest first.
 *
 * @param viewer who asks, since a link game that waits is listed only to its creator
 * @param before a position in the log
 */
public record ListGames(
        @Nullable Status status,
        @Nullable Omit omit,
        @Nullable PlayerId viewer,
        @Nullable Long before,
        int limit) implements Query<ListGames.Page> {
    /** An SQL condition on {@code view_game g}. */
    public static final String WANTED = """
            (g.opponent <> 'link' or g.status <> 'waiting' or g.host = :viewer)
            and (:unplayedToo or g.status <> 'playing' or g.version > case g.opponent when 'guest' then 1 else 2 end + coalesce(
                (select json_array_length(e.data -> 'opening') from event e where e.position = g.position and e.revision > 1), 0))
            """;

    /** What a list leaves out. */
    public enum Omit {
        ABORTED,
        /** Aborted games too, and unfinished ones with no move beyond an opening, or only the computer's first. */
        UNPLAYED
    }

    public record Page(List<GameState> games, @Nullable Long next) {}

    /** Runs a statement over {@code view_game} that has {@link #WANTED} and takes {@code :statuses, :before, :rows}. */
    public Page page(JdbcClient.StatementSpec statement) {
        Stream<Status> statuses = (status == null ? Stream.of(Status.values()) : Stream.of(status))
                .filter(each -> each != Status.ABORTED || omit == null)
                .filter(each -> each != Status.WAITING || omit != Omit.UNPLAYED);
        List<GameRow> rows = statement
                .param("statuses", statuses.map(Words::of).toArray(String[]::new))
                .param("unplayedToo", omit != Omit.UNPLAYED)
                .param("viewer", Objects.toString(viewer, ""))
                .param("before", requireNonNullElse(before, Long.MAX_VALUE))
                .param("rows", limit + 1)
                .query(GameTable::read)
                .list();
        return new Page(
                rows.stream().limit(limit).map(GameRow::game).toList(),
                rows.size() > limit ? rows.get(limit - 1).position() : null);
    }
}
