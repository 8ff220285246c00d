package dev.noughts.command.lobby;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Blocks;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Finds the quick matches that wait: the last of a lobby, and those that were passed over. The table only says where to
 * look. Whether a game still waits is read from the log, so nothing here can lag.
 */
@Component
record WaitingSeeks(JdbcClient jdbc) {
    private static final String WAITING = """
            with answered as (
                delete from passed_seek
                where lobby = :lobby and exists (select from event where stream = game and version = 2))
            select game, %s as blocked
            from (select game from passed_seek where lobby = :lobby union select :last) candidate,
                 lateral (select position, data ->> 'host' as host from event where stream = game and version = 1) start
            where not exists (select from event where stream = game and version = 2)
            order by host = :player desc, position
            """.formatted(Blocks.between("host", ":player"));

    /** {@code blocked} is whether a block stands between its host and the player who asked. */
    record Seek(GameId game, boolean blocked) {}

    /** The player's own comes first, then the oldest. A lobby is known by its first game. */
    List<Seek> waiting(GameId lobby, GameId last, PlayerId player) {
        return jdbc.sql(WAITING)
                .param("lobby", lobby.value())
                .param("last", last.value())
                .param("player", player.value())
                .query((row, number) ->
                        new Seek(new GameId(row.getObject("game", UUID.class)), row.getBoolean("blocked")))
                .list();
    }

    /** Before the next game is opened, so that whoever finds that one finds this one too. */
    void passOver(GameId lobby, GameId game) {
        jdbc.sql("insert into passed_seek values (?, ?) on conflict do nothing")
                .params(lobby.value(), game.value())
                .update();
    }
}
