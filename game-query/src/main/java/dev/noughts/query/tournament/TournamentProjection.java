package dev.noughts.query.tournament;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.tournament.Placing;
import dev.noughts.kernel.tournament.Placings;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.log.EventLog;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.query.board.GameTable;
import dev.noughts.query.board.ListGames;
import dev.noughts.query.bus.Readers;
import dev.noughts.query.tournament.TournamentWriter.Change;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.eventhandling.SequenceNumber;
import org.axonframework.eventhandling.TrackingToken;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Keeps each tournament as it stands. The table is counted when it is asked for, since one void can move every line. */
@Component
final class TournamentProjection extends Projection<Change> {
    // A round's games all start before the next round's, so a page looks at few rounds. A scored game is over.
    private static final String GAMES = """
            select %s from (
                select g.* from view_tournament_game t, lateral (select * from view_game where id = t.game offset 0) g
                where t.tournament = :id and t.round between :first and :last and t.scheduled < :before
                    and (:player::text is null or :player in (t.x, t.o))
                    and (t.scored is null or not :statuses::text[] <@ '{waiting,playing}')
                    and g.position < :before and g.status = any(:statuses::text[]) and %s
                order by t.round desc, g.position desc limit :rows) g
            order by position desc
            """.formatted(GameTable.COLUMNS, ListGames.WANTED);

    private final EventLog<?> log;
    private final TournamentLoader loader;
    // Each goes with the loader's state, so a crowd that reads after the same event shares one count.
    private final Cache<TournamentState, Counted> counts =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    private record Counted(Set<GameId> voided, List<Placing> placings) {}

    TournamentProjection(EventLog<?> log, TournamentLoader loader) {
        super("tournaments", "view_tournament", "view_tournament_step", "view_tournament_game", "view_tournament_void");
        this.log = log;
        this.loader = loader;
    }

    @EventHandler
    void on(TournamentEvent event, @SequenceNumber long earlierEvents, TrackingToken token) {
        long position = token.position().orElseThrow();
        TournamentState state = BatchFold.current(log).after(event, (int) earlierEvents + 1, position);
        queue(new TournamentWriter.Stepped(position, event, Summary.of(state)));
        if (!(event instanceof GameScheduled || event instanceof GameScored)) {
            queue(state.id(), new TournamentWriter.Reshaped(state));
        }
        if (event instanceof RoundStarted started) {
            state.round()
                    .fixtures()
                    .forEach(game -> queue(new TournamentWriter.Paired(state.id(), started.round(), game)));
        }
    }

    @EventHandler
    void on(GameVoided event, GameState game) {
        Arrangement.TournamentRound round = game.start().round();
        if (round != null) {
            queue(new TournamentWriter.Voided(round.tournament(), game.id()));
        }
    }

    @QueryHandler
    ListTournaments.Page handle(ListTournaments query, Readers readers) {
        return readers.anywhere(jdbc -> new TournamentReader(jdbc, log).list(query));
    }

    @QueryHandler
    FindResults.Results handle(FindResults query, Readers readers) {
        TournamentState state = loader.load(query.id());
        Set<GameId> voided =
                readers.onPrimary(jdbc -> jdbc.sql("select game from view_tournament_void where tournament = ?")
                        .param(query.id().value())
                        .query((row, number) -> new GameId(row.getObject(1, UUID.class)))
                        .set());
        return new FindResults.Results(state, voided, () -> count(state, voided));
    }

    @QueryHandler
    ListGames.Page handle(ListTournamentGames query, Readers readers) {
        return readers.anywhere(jdbc -> query.list()
                .page(jdbc.sql(GAMES)
                        .param("id", query.id().value())
                        .param("first", requireNonNullElse(query.round(), 1))
                        .param("last", requireNonNullElse(query.round(), Integer.MAX_VALUE))
                        .param("player", Objects.toString(query.player(), null))));
    }

    @Override
    protected void write(Collection<Change> changes, ViewTables tables) {
        new TournamentWriter(tables).write(changes);
    }

    @Override
    public void findLooseEnds(ViewTables tables, BiConsumer<String, String> report) {
        new LooseEnds(tables, log).report(report);
    }

    private List<Placing> count(TournamentState state, Set<GameId> voided) {
        return counts.asMap()
                .compute(
                        state,
                        (same, last) -> last != null && last.voided().equals(voided)
                                ? last
                                : new Counted(voided, Placings.of(state, voided)))
                .placings();
    }
}
