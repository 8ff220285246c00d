package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.EventLog;
import dev.noughts.log.sql.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks players up. */
@Component
public final class Directory {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,64}");
    // A deleted host's guests are nameless at once, although their rows are erased a few at a time.
    private static final String BY_ID = """
            select id, host, case when host is null or (select name from player h where h.id = p.host) is not null
                                  then name end as name
            from player p where id = any(array(select * from %s))
            """;
    private static final Duration RECENT = Duration.ofSeconds(2);

    private final JdbcClient jdbc;
    private final Cache<PlayerId, Player> recent;

    Directory(JdbcClient jdbc, EventLog<?> log) {
        this.jdbc = jdbc;
        this.recent = BriefCache.lasting(RECENT, log);
    }

    /** The player with an id that a user typed. */
    public Player withId(String typed) {
        String id = typed.strip().toLowerCase(Locale.ROOT);
        Player player =
                ID.matcher(id).matches() ? find(Set.of(new PlayerId(id))).get(new PlayerId(id)) : null;
        if (player == null) {
            throw NOT_FOUND.because("There is no player with the id " + Words.quote(typed)
                    + ". To find one by name, use /players?name=.");
        }
        return player;
    }

    /** The same for someone who is to take a seat of their own. A refusal names the field. */
    public PlayerId toBeSeated(String field, String typed) {
        Player player = withId(typed);
        if (player.isGuest()) {
            throw INVALID_REQUEST.because(field + " is a guest, who plays only at their host's screen. Name a player.");
        }
        if (player.hasLeft()) {
            throw NOT_FOUND.because(field + " is a player who has been deleted. Name another.");
        }
        return player.playerId();
    }

    /** The person, or level of the computer, with this name. */
    public Player named(Name name) {
        return Stream.of(Level.values())
                .map(Player::computer)
                .filter(computer -> Name.fold(computer.name()).equals(name.folded()))
                .findFirst()
                .or(() -> jdbc.sql("select * from player where name_key = ? and host is null")
                        .param(name.key())
                        .query(Directory::read)
                        .optional())
                .orElseThrow(() ->
                        NOT_FOUND.because("Nobody is called " + Words.quote(name.text()) + ". Check the spelling."));
    }

    public boolean hasLeft(PlayerId player) {
        return requireNonNull(current(Set.of(player)).get(player)).hasLeft();
    }

    /** These players as they are called now. */
    public Map<PlayerId, Player> current(Set<? extends PlayerId> ids) {
        Map<PlayerId, Player> players = find(ids);
        ids.forEach(id -> players.putIfAbsent(id, Player.stored(id.value(), null, false)));
        return players;
    }

    /** The same for moves and streams, which cannot afford a query each: a change on another node may show 2 s late. */
    public Map<PlayerId, Player> recent(Set<PlayerId> ids) {
        Map<PlayerId, Player> players = new HashMap<>();
        // One at a time, because only then does forget() wait for a look-up that is under way.
        ids.forEach(id ->
                players.put(id, recent.get(id, unknown -> current(Set.of(id)).get(id))));
        return players;
    }

    /** The external ids of those of these players who have one. */
    public Map<PlayerId, String> externalIds(Set<PlayerId> ids) {
        return Columns.of(ids)
                .texts(id -> id)
                .query(
                        jdbc,
                        "select player, external_id from player_external_id where players_are_whole() and player = any(array(select * from %s))",
                        (row, number) -> Map.entry(new PlayerId(row.getString(1)), row.getString(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void forget(PlayerId id) {
        recent.invalidate(id);
    }

    void forgetGuests() {
        recent.asMap().values().removeIf(Player::isGuest);
    }

    private Map<PlayerId, Player> find(Set<? extends PlayerId> ids) {
        Map<PlayerId, Player> players = new HashMap<>();
        List<PlayerId> stored = new ArrayList<>();
        for (PlayerId id : ids) {
            Level.playedBy(id).ifPresentOrElse(level -> players.put(id, Player.computer(level)), () -> stored.add(id));
        }
        Columns.of(stored)
                .texts(id -> id)
                .query(jdbc, BY_ID, Directory::read)
                .forEach(player -> players.put(player.playerId(), player));
        return players;
    }

    static Player read(ResultSet row, int number) throws SQLException {
        return Player.stored(row.getString("id"), row.getString("name"), row.getString("host") != null);
    }
}
