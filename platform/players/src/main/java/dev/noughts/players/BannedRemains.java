package dev.noughts.players;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.Sha256;
import dev.noughts.log.sql.Columns;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The hashes by which a banned player's name and external id outlast their account, so that deleting it is no way out. */
@Component
record BannedRemains(JdbcClient jdbc, Bans bans) {
    private static final int AT_A_TIME = 200;

    /** Just before an account is erased. If it is banned, this gives its name, whose looks are to be kept too. */
    Optional<String> keep(PlayerId player) {
        if (!bans.includes(player)) {
            return Optional.empty();
        }
        return jdbc.sql("""
                        with account as (
                            select id, name, name_key from player where id = ? and host is null and name is not null for update),
                        kept as (
                            insert into banned_remains
                            select id, name_key, sha256(convert_to(external_id, 'UTF8'))
                            from account left join player_external_id on player = id on conflict do nothing)
                        select name from account
                        """)
                .param(player.value())
                .query((row, number) -> row.getString(1))
                .optional();
    }

    boolean bar(ExternalId id) {
        return !bans.among(jdbc.sql("select player from banned_remains where external_key = ?")
                        .param(Sha256.of(id.text()))
                        .query((row, number) -> new PlayerId(row.getString(1)))
                        .list())
                .isEmpty();
    }

    /** Looks at the next few players, and erases those whose ban is lifted. Gives the id after which to go on. */
    String eraseLifted(String after) {
        List<PlayerId> page = jdbc.sql(
                        "select player from banned_remains where players_are_whole() and player > ? order by player limit ?")
                .params(after, AT_A_TIME)
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
        Set<PlayerId> banned = bans.among(page);
        Columns.of(page.stream().filter(player -> !banned.contains(player)).toList())
                .texts(player -> player)
                .update(jdbc, """
                        with lifted as (delete from banned_remains where player = any(array(select * from %s)) returning player)
                        delete from name_look where player = any(array(table lifted))
                        """);
        return page.size() < AT_A_TIME ? "" : page.get(AT_A_TIME - 1).value();
    }
}
