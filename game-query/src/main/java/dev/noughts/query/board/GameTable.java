package dev.noughts.query.board;

import static dev.noughts.kernel.event.GameEvent.Type.GAME_STARTED;
import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.EventFormat;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Squares;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.View;
import dev.noughts.log.view.ViewTables;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Games to and from the rows of {@code view_game}. */
public record GameTable(ViewTables tables) {
    static final String NAME = "view_game";

    /**
     * What {@link #read} takes from {@code view_game g}. The table keeps the columns of version 1.0.0, so a game's later
     * settings come from its first event.
     */
    public static final String COLUMNS = "g.*, (select e.data from event e where e.position = g.position"
            + " and e.revision > " + EventFormat.FIRST_REVISION + ") as later_start";

    // In place of the reason, which for a forfeit is always resignation. Version 1.0.0 stops before any such game.
    private static final String FORFEIT = "forfeit";

    // Likewise, the time left on a clock for the whole game follows the moves, once it has run.
    private static final String BEFORE_TIME = ";";
    private static final int PAGE = 1000;
    private static final ObjectReader DATA = new JsonMapper().readerFor(Map.class);

    public static boolean isIn(View view) {
        return view.tables().contains(NAME);
    }

    public long count() {
        return tables.sql("select count(*) from view_game").query(Long.class).single();
    }

    public List<GameRow> find(Collection<GameId> ids) {
        return Columns.of(ids)
                .uuids(GameId::value)
                .query(
                        tables,
                        "select " + COLUMNS + " from view_game g where id = any(array(select * from %s))",
                        GameTable::read);
    }

    /** Visits the unfinished games, some at a time. Needs a transaction. */
    public void forEachUnfinished(Consumer<List<GameState>> action) {
        List<GameState> page = new ArrayList<>();
        tables.sql("select " + COLUMNS + " from view_game g where status in ('waiting', 'playing')")
                .withFetchSize(PAGE)
                .query(row -> {
                    page.add(read(row, 0).game());
                    if (page.size() == PAGE) {
                        action.accept(List.copyOf(page));
                        page.clear();
                    }
                });
        action.accept(page);
    }

    /** For games that are known to have no row, which costs little more than half as much. */
    void add(Collection<GameRow> rows) {
        insert(rows, "");
    }

    void save(Collection<GameRow> rows) {
        insert(rows, """
                on conflict (id) do update set (updated_at, version, status, x, o, moves, winner, reason)
                    = (excluded.updated_at, excluded.version, excluded.status, excluded.x, excluded.o,
                       excluded.moves, excluded.winner, excluded.reason)
                """);
    }

    private void insert(Collection<GameRow> rows, String onConflict) {
        Columns.of(rows)
                .uuids(row -> row.game().id())
                .longs(GameRow::position)
                .times(row -> row.game().start().at())
                .times(row -> row.game().updatedAt())
                .longs(row -> row.game().version())
                .nullableLongs(row -> row.game().start().moveSeconds())
                .uuids(row -> row.game().start().previous())
                .texts(row -> Words.of(row.game().status()))
                .texts(row -> Words.of(row.game().start().opponent()))
                .texts(row -> row.game().start().rules())
                .texts(row -> row.game().start().first())
                .texts(row -> row.game().start().host())
                .texts(row -> row.game().players().x())
                .texts(row -> row.game().players().o())
                .texts(row -> row.game().start().invited())
                .texts(row -> movesAndTime(row.game()))
                .texts(row -> row.game().winner())
                .texts(row ->
                        row.game().isForfeit() ? FORFEIT : reason(row.game().end()))
                .update(tables, """
                        insert into view_game (id, position, started_at, updated_at, version, move_seconds, previous,
                            status, opponent, size, first, host, x, o, invited, moves, winner, reason)
                        select * from %s
                        """ + onConflict);
    }

    public static GameRow read(ResultSet row, int number) throws SQLException {
        Seats seats = new Seats(player(row, "x"), player(row, "o"));
        GameStarted start = start(row, seats);
        String[] moves = row.getString("moves").split(BEFORE_TIME, -1);
        Board board = Board.after(start.rules(), start.first(), Squares.read(moves[0]));
        Instant updatedAt = row.getTimestamp("updated_at").toInstant();
        GameEnded end = end(row, start.gameId(), updatedAt, board);
        TimeLeft left =
                moves.length == 1 ? start.fullTime() : new TimeLeft(Long.parseLong(moves[1]), Long.parseLong(moves[2]));
        return new GameRow(
                row.getLong("position"),
                new GameState(start, row.getInt("version"), seats, board, end, updatedAt, left));
    }

    private static String movesAndTime(GameState game) {
        TimeLeft left = game.timeLeft();
        String moves = Squares.write(game.board().moves());
        return left == null || left.equals(game.start().fullTime())
                ? moves
                : moves + BEFORE_TIME + left.x() + BEFORE_TIME + left.o();
    }

    private static GameStarted start(ResultSet row, Seats seats) throws SQLException {
        GameId id = new GameId(row.getObject("id", UUID.class));
        Instant at = row.getTimestamp("started_at").toInstant();
        String later = row.getString("later_start");
        if (later != null) {
            return (GameStarted) EventFormat.read(id, at, GAME_STARTED.storedName(), DATA.readValue(later))
                    .orElseThrow();
        }
        OpponentType opponent = word(row, "opponent", OpponentType.class);
        PlayerId host = new PlayerId(row.getString("host"));
        UUID previous = row.getObject("previous", UUID.class);
        return new GameStarted(
                id,
                at,
                Rules.parse(row.getString("size")),
                word(row, "first", Mark.class),
                opponent,
                host,
                opponent.isSeatedAtOnce() ? seats : Seats.EMPTY.with(requireNonNull(seats.markOf(host)), host),
                player(row, "invited"),
                row.getObject("move_seconds", Integer.class),
                previous == null ? null : new GameId(previous));
    }

    private static @Nullable GameEnded end(ResultSet row, GameId id, Instant at, Board board) throws SQLException {
        return switch (word(row, "status", Status.class)) {
            case WAITING, PLAYING -> null;
            case WON -> {
                boolean forfeit = FORFEIT.equals(row.getString("reason"));
                Reason reason = forfeit ? Reason.RESIGNATION : word(row, "reason", Reason.class);
                yield new GameWon(id, at, word(row, "winner", Mark.class), reason, board.line(), forfeit);
            }
            case DRAWN -> new GameDrawn(id, at, word(row, "reason", Reason.class));
            case ABORTED -> new GameAborted(id, at, word(row, "reason", Reason.class));
        };
    }

    private static @Nullable String reason(@Nullable GameEnded end) {
        return end == null ? null : Words.of(end.reason());
    }

    private static @Nullable PlayerId player(ResultSet row, String column) throws SQLException {
        String id = row.getString(column);
        return id == null ? null : new PlayerId(id);
    }

    private static <E extends Enum<E>> E word(ResultSet row, String column, Class<E> type) throws SQLException {
        return Words.parse(type, row.getString(column)).orElseThrow();
    }
}
