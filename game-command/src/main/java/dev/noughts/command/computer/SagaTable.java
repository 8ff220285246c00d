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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The rows of {@code computer_saga}. It keeps the columns of version 1.0.0, so where the computer plays both sides,
 * {@code level} and {@code mark} each hold two words.
 */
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

    /** The seats that have owed a move since before this time, oldest first, but those with an opponent before the rest. */
    List<ComputerSeat> owedBefore(Instant time, int limit) {
        return jdbc.sql(
                        "select * from computer_saga where owed and updated_at < ? order by length(mark), updated_at limit ?")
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
                .texts(row -> words(row.seat().levels().values().stream().map(Words::of)))
                .texts(row -> words(row.seat().levels().keySet().stream().map(Mark::name)))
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
                levels(
                        row.getString("mark").split(" ", -1),
                        row.getString("level").split(" ", -1)),
                Board.after(Rules.parse(row.getString("size")), first, Squares.read(row.getString("moves"))),
                row.getInt("version"),
                row.getTimestamp("updated_at").toInstant());
        return new Row(row.getString("saga"), seat);
    }

    private static String words(Stream<String> words) {
        return words.collect(Collectors.joining(" "));
    }

    private static Map<Mark, Level> levels(String[] marks, String[] names) {
        Map<Mark, Level> levels = new EnumMap<>(Mark.class);
        for (int i = 0; i < marks.length; i++) {
            levels.put(
                    Mark.valueOf(marks[i]), Words.parse(Level.class, names[i]).orElseThrow());
        }
        return levels;
    }
}
