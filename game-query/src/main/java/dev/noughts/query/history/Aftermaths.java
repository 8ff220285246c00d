package dev.noughts.query.history;

import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.sql.Columns;
import dev.noughts.query.bus.Readers;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What has become of games' results. A void is read from the log, and so is never stale; nothing waits for a view. */
@Component
public record Aftermaths(JdbcClient primary, Readers readers) {
    private static final String CHANGE =
            "(select change from view_rating_step s where s.player = g.%s and s.rules = g.rules and s.position = g.ended)";
    private static final String FIND = """
            select id, (select true from event where stream = voiding and version = 1), %s, %s from (
                select *, (select position from event e where e.stream = given.id and e.version = given.version) as ended
                from %%s as given(id, version, voiding, rules, x, o) offset 0) g
            """.formatted(CHANGE.formatted("x"), CHANGE.formatted("o"));

    public record Aftermath(boolean voided, @Nullable RatingChanges ratingChanges) {
        public static final Aftermath NONE = new Aftermath(false, null);
    }

    /** For those of these games that were won or drawn. */
    public Map<GameId, Aftermath> of(Collection<GameState> games) {
        return games.stream().noneMatch(GameState::hasResult) ? Map.of() : readers.onPrimary(jdbc -> find(jdbc, games));
    }

    /** The same for commands and streams, which must not queue behind reads. */
    public Map<GameId, Aftermath> live(GameState game) {
        return find(primary, List.of(game));
    }

    private static Map<GameId, Aftermath> find(JdbcClient jdbc, Collection<GameState> games) {
        Map<GameId, Aftermath> found = new HashMap<>();
        Columns.of(games.stream().filter(GameState::hasResult).toList())
                .uuids(GameState::id)
                .ints(GameState::version)
                .uuids(game -> StreamIds.ofVoiding(game.id()))
                .texts(game -> game.start().rules())
                .texts(game -> game.players().x())
                .texts(game -> game.players().o())
                .query(jdbc, FIND, Aftermaths::read)
                .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
        return found;
    }

    private static Map.Entry<GameId, Aftermath> read(ResultSet row, int number) throws SQLException {
        RatingChanges changes = row.getObject(3) == null ? null : new RatingChanges(row.getInt(3), row.getInt(4));
        return Map.entry(new GameId(row.getObject(1, UUID.class)), new Aftermath(row.getBoolean(2), changes));
    }
}
