package dev.noughts.query.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventTable;
import dev.noughts.log.LogEntry;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads tournaments from one set of the view's tables. */
record TournamentReader(JdbcClient tables, EventLog<?> log) {
    private static final int ENTRANTS_PER_PAGE = 2000;
    private static final String NEWEST = """
            select id, position, (select entrants from view_tournament_step where tournament = id order by version desc limit 1)
            from (select page.* from unnest(:statuses::text[]) as wanted(status), lateral (
                      select id, position from view_tournament t where t.status = wanted.status and position < :before
                      order by position desc limit :rows) page
                  order by position desc limit :rows) newest
            order by position desc
            """;
    // One statement, so that a row and its step are of the same batch.
    private static final String ROWS = """
            select t.entrants as players, started_at, gone, exits, struck_off, draw, byes, step.*
            from view_tournament t, lateral (
                select * from view_tournament_step where tournament = t.id order by version desc limit 1) step
            where t.id = any(?) order by t.position desc
            """;
    // The view may have moved on since the tournament's row was read.
    private static final String GAMES = """
            select round, game, board, leg, x, o, scheduled <= :last as scheduled, scored <= :last as scored, result, forfeit
            from view_tournament_game where tournament = :id and round between :first and :latest
            order by round, board, leg
            """;

    private record Listed(UUID id, long position, int entrants) {}

    ListTournaments.Page list(ListTournaments query) {
        Stream<TournamentStatus> statuses =
                query.status() == null ? Stream.of(TournamentStatus.values()) : Stream.of(query.status());
        List<Listed> newest = tables.sql(NEWEST)
                .param("statuses", statuses.map(Words::of).toArray(String[]::new))
                .param("before", requireNonNullElse(query.before(), Long.MAX_VALUE))
                .param("rows", query.limit() + 1)
                .query((row, number) -> new Listed(row.getObject(1, UUID.class), row.getLong(2), row.getInt(3)))
                .list();
        List<UUID> page = new ArrayList<>();
        for (int entrants = 0; page.size() < Math.min(query.limit(), newest.size()) && entrants < ENTRANTS_PER_PAGE; ) {
            Listed next = newest.get(page.size());
            page.add(next.id());
            entrants += next.entrants();
        }
        return new ListTournaments.Page(
                rows(page).stream()
                        .map(row -> new ListTournaments.Entry(row.summary(), row.field()))
                        .toList(),
                page.size() < newest.size() ? newest.get(page.size() - 1).position() : null);
    }

    Optional<TournamentState> whole(TournamentId id) {
        return rows(List.of(id.value())).stream().findAny().map(row -> withGames(row, 1));
    }

    /** Enough to fold further events: the rounds before the latest, at which the fold never looks, are left empty. */
    Optional<TournamentState> withLatestRound(TournamentId id) {
        return rows(List.of(id.value())).stream()
                .findAny()
                .map(row -> withGames(row, row.summary().round()));
    }

    /** At this version, or the latest before it that the view has. */
    Optional<Summary> summaryUpTo(TournamentId id, int version) {
        Map<UUID, TournamentCreated> created = created(List.of(id.value()));
        return tables.sql(
                        "select * from view_tournament_step where tournament = ? and version <= ? order by version desc limit 1")
                .params(id.value(), version)
                .query((row, number) -> summary(row, created))
                .optional();
    }

    /** Those of these that the view has, newest first. */
    private List<TournamentRow> rows(List<UUID> ids) {
        Map<UUID, TournamentCreated> created = created(ids);
        return tables.sql(ROWS)
                .param(created.keySet().toArray(UUID[]::new))
                .query((row, number) -> TournamentRow.read(row, summary(row, created)))
                .list();
    }

    private TournamentState withGames(TournamentRow tournament, int firstRound) {
        Map<Integer, List<Fixture>> games = new HashMap<>();
        // A player's games share one id, which halves a large tournament's heap.
        Map<String, PlayerId> players = new HashMap<>();
        tables.sql(GAMES)
                .param("id", tournament.summary().created().tournament().value())
                .param("last", tournament.last())
                .param("first", firstRound)
                .param("latest", tournament.summary().round())
                .query(row -> {
                    games.computeIfAbsent(row.getInt("round"), round -> new ArrayList<>())
                            .add(fixture(row, players));
                });
        return tournament.with(games);
    }

    private Map<UUID, TournamentCreated> created(List<UUID> ids) {
        return new EventTable(tables)
                .beginnings(ids, 1).stream()
                        .flatMap(row -> log.decode(row).as(TournamentCreated.class))
                        .collect(toMap(LogEntry::stream, LogEntry::event));
    }

    private static Fixture fixture(ResultSet row, Map<String, PlayerId> players) throws SQLException {
        boolean scored = row.getBoolean("scored");
        return new Fixture(
                new GameId(row.getObject("game", UUID.class)),
                row.getInt("board"),
                row.getInt("leg"),
                players.computeIfAbsent(row.getString("x"), PlayerId::new),
                players.computeIfAbsent(row.getString("o"), PlayerId::new),
                row.getBoolean("scheduled"),
                scored ? Words.parse(Score.class, row.getString("result")).orElseThrow() : null,
                scored && row.getBoolean("forfeit"));
    }

    private static Summary summary(ResultSet row, Map<UUID, TournamentCreated> created) throws SQLException {
        return new Summary(
                requireNonNull(created.get(row.getObject("tournament", UUID.class))),
                row.getInt("version"),
                row.getTimestamp("at").toInstant(),
                Words.parse(TournamentStatus.class, row.getString("status")).orElseThrow(),
                row.getInt("round"),
                row.getObject("rounds", Integer.class),
                row.getInt("entrants"),
                row.getInt("unscored"));
    }
}
