package dev.noughts.players;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Finds people and bots by a part of their name, compared as names are. No index of plain PostgreSQL serves that, so a
 * page looks at a limited number of players, and may end short.
 */
@Component
public record PlayerSearch(JdbcClient jdbc) {
    private static final int MOST_LOOKED_AT = 50_000;
    private static final int AT_A_TIME = 2000;

    /** {@code next} is the id after which to go on, unless this is the end. */
    public record Found(List<Player> players, @Nullable String next) {}

    /** The one player with this external id, if their name has the part. */
    public Found withExternalId(ExternalId id, String part) {
        List<Player> players = jdbc.sql(
                        "select id, host, name from player join player_external_id on player = id where external_id = ?")
                .param(id.text())
                .query(Directory::read)
                .list();
        return new Found(players.stream().filter(named(part)).toList(), null);
    }

    /** In the order of their ids, from after this one. */
    public Found page(String part, String after, int limit) {
        Predicate<Player> wanted = named(part);
        List<Player> found = new ArrayList<>();
        String reached = after;
        for (int seen = 0; seen < MOST_LOOKED_AT; seen += AT_A_TIME) {
            List<Player> players = jdbc.sql("select id, host, name from player where id > ? order by id limit ?")
                    .params(reached, AT_A_TIME)
                    .query(Directory::read)
                    .list();
            for (Player player : players) {
                if (wanted.test(player)) {
                    if (found.size() == limit) {
                        return new Found(found, reached);
                    }
                    found.add(player);
                }
                reached = player.id();
            }
            if (players.size() < AT_A_TIME) {
                return new Found(found, null);
            }
        }
        return new Found(found, reached);
    }

    private static Predicate<Player> named(String part) {
        String folded = Name.fold(part);
        return player -> !player.isGuest()
                && !player.hasLeft()
                && Name.fold(player.name()).contains(folded);
    }
}
