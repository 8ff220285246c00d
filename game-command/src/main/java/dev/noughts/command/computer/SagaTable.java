package dev.noughts.command.computer;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.text.Squares;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.sql.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The rows of {@code computer_saga}. */
@Component
record SagaTable(JdbcClient jdbc) {
    static final String NAME = "computer_saga";

    record Row(String saga, ComputerSeat seat) {}

    List<Row> of(Collection<GameId> games) {
        return jdbc.sql("select * from computer_saga where game = any(?)")
                .param(games.stream().map(GameId::value).toArray(UUID[]::new))
                .query(SagaTable::read)
                .list();
    }

    /** The seats that have owed a move since before this time, oldest first. */
    List<ComputerSeat> owedBefore(Instant time, int limit) {
        return jdbc.sql("select * from computer_saga where owed and updated_at < ? order by updated_at limit ?")
                .params(Timestamp.from(time), limit)
                .query((row, number) -> read(row, number).seat())
                .list();
    }

    void insert(String table, List<GameState> games) {
        Stream<ComputerSeat> seats = games.stream().flatMap(game -> ComputerSeat.in(game).stream());
        save(table, seats.map(seat -> new Row(seat.game().toString(), seat)).toList());
    }

    void save(String table, Collection<Row> rows) {
        Columns.of(rows)
                .uuids(row -> row.seat().game().value())
                .texts(Row::saga)
                .texts(row -> Words.of(row.seat().level()))
                .texts(row -> row.seat().mark())
                .texts(row -> row.seat().board().rules())
                .texts(row -> row.seat().board().first())
                .texts(row -> Squares.write(row.seat().board().moves()))
                .longs(row -> row.seat().version())
                .times(row -> row.seat().updatedAt())
                .flags(row -> row.seat().owesMove())
                .update(jdbc, """
                        insert into TABLE (game, saga, level, mark, size, first, moves, version, updated_at, owed)
                        select * from %s
                        on conflict (game) do update set (moves, version, updated_at, owed)
                            = (excluded.moves, excluded.version, excluded.updated_at, excluded.owed)
                        """.replace("TABLE", table));
    }

    void delete(Collection<GameId> games) {
        Columns.of(games)
                .uuids(GameId::value)
                .update(jdbc, "delete from computer_saga where game = any(array(select * from %s))");
    }

    private static Row read(ResultSet row, int number) throws SQLException {
        Mark first = Mark.valueOf(row.getString("first"));
        ComputerSeat seat = new ComputerSeat(
                new GameId(row.getObject("game", UUID.class)),
                Words.parse(Level.class, row.getString("level")).orElseThrow(),
                Mark.valueOf(row.getString("mark")),
                Board.after(Rules.parse(row.getString("size")), first, Squares.read(row.getString("moves"))),
                row.getInt("version"),
                row.getTimestamp("updated_at").toInstant());
        return new Row(row.getString("saga"), seat);
    }
}
