package dev.noughts.query.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.Field;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCancelled;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentEnded;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code view_tournament} with its latest step: a tournament but for its games.
 *
 * @param last the position of the latest event that the view has
 * @param byes one for each round, null if it has none
 */
record TournamentRow(
        long last, Summary summary, Field field, @Nullable TournamentStarted start, List<@Nullable PlayerId> byes) {

    static TournamentRow read(ResultSet row, Summary summary) throws SQLException {
        List<PlayerId> gone = players(row, "gone");
        String[] exits = texts(row, "exits");
        Map<PlayerId, Exit> reasons = IntStream.range(0, exits.length)
                .boxed()
                .collect(toMap(gone::get, i -> Words.parse(Exit.class, exits[i]).orElseThrow()));
        Timestamp started = row.getTimestamp("started_at");
        return new TournamentRow(
                row.getLong("position"),
                summary,
                new Field(players(row, "players"), Map.copyOf(reasons), players(row, "struck_off")),
                started == null
                        ? null
                        : new TournamentStarted(
                                summary.created().tournament(),
                                started.toInstant(),
                                requireNonNull(summary.rounds()),
                                players(row, "draw")),
                Stream.of(texts(row, "byes"))
                        .<@Nullable PlayerId>map(id -> id == null ? null : new PlayerId(id))
                        .toList());
    }

    /** The whole state, given each round's games in order. */
    TournamentState with(Map<Integer, List<Fixture>> games) {
        List<Round> rounds = IntStream.rangeClosed(1, summary.round())
                .mapToObj(number -> round(number, games.getOrDefault(number, List.of())))
                .toList();
        return new TournamentState(
                summary.created(), summary.version(), field, start, rounds, end(), summary.updatedAt());
    }

    private Round round(int number, List<Fixture> games) {
        boolean xOpens = summary.created().terms().first() == Mark.X;
        List<Pairing> pairings = games.stream()
                .filter(game -> game.leg() == 1)
                .map(game -> xOpens ? new Pairing(game.x(), game.o()) : new Pairing(game.o(), game.x()))
                .toList();
        return new Round(number, pairings, byes.get(number - 1), List.copyOf(games));
    }

    private @Nullable TournamentEnded end() {
        TournamentId id = summary.created().tournament();
        return switch (summary.status()) {
            case OPEN, PLAYING -> null;
            case FINISHED -> new TournamentFinished(id, summary.updatedAt());
            case CANCELLED -> new TournamentCancelled(id, summary.updatedAt());
        };
    }

    private static List<PlayerId> players(ResultSet row, String column) throws SQLException {
        return Stream.of(texts(row, column)).map(PlayerId::new).toList();
    }

    private static String[] texts(ResultSet row, String column) throws SQLException {
        return (String[]) row.getArray(column).getArray();
    }
}
