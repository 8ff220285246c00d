package dev.noughts.query.tournament;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.Field;
import dev.noughts.kernel.tournament.Fixture;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.ViewTables;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Stores a batch's changes in one set of the view's tables. */
record TournamentWriter(ViewTables tables) {
    sealed interface Change {}

    /** An event, its position in the log, and how far the tournament has come with it. */
    record Stepped(long position, TournamentEvent event, Summary after) implements Change {}

    /** The tournament's own row is to show this. */
    record Reshaped(TournamentState state) implements Change {}

    record Paired(TournamentId tournament, int round, Fixture game) implements Change {}

    record Voided(TournamentId tournament, GameId game) implements Change {}

    void write(Collection<Change> changes) {
        List<Stepped> steps = only(Stepped.class, changes);
        ofEvents(TournamentCreated.class, steps)
                .update(tables, "insert into view_tournament (id, position) select * from %s");
        only(Reshaped.class, changes).forEach(change -> update(change.state()));
        addSteps(steps);
        addGames(only(Paired.class, changes));
        updateGames(steps);
        Columns.of(only(Voided.class, changes))
                .uuids(Voided::tournament)
                .uuids(Voided::game)
                .update(tables, "insert into view_tournament_void select * from %s");
    }

    private void update(TournamentState state) {
        Field field = state.field();
        TournamentStarted start = state.start();
        List<PlayerId> gone = field.gone().keySet().stream()
                .sorted(Comparator.comparing(PlayerId::value))
                .toList();
        tables.sql("""
                update view_tournament set (status, started_at, entrants, gone, exits, struck_off, draw, byes)
                    = (?, ?::timestamptz, ?, ?, ?, ?, ?, ?) where id = ?
                """)
                .param(Words.of(state.status()))
                .param(start == null ? null : start.at().toString())
                .param(texts(field.entrants(), player -> player))
                .param(texts(gone, player -> player))
                .param(texts(
                        gone, player -> Words.of(requireNonNull(field.gone().get(player)))))
                .param(texts(field.struckOff(), player -> player))
                .param(texts(start == null ? List.of() : start.draw(), player -> player))
                .param(texts(state.rounds(), Round::bye))
                .param(state.id().value())
                .update();
    }

    private void addSteps(List<Stepped> steps) {
        Columns.of(steps)
                .uuids(step -> step.event().tournament())
                .ints(step -> step.after().version())
                .longs(Stepped::position)
                .times(step -> step.after().updatedAt())
                .texts(step -> Words.of(step.after().status()))
                .ints(step -> step.after().round())
                .nullableLongs(step -> step.after().rounds())
                .ints(step -> step.after().entrants())
                .ints(step -> step.after().unscored())
                .update(tables, "insert into view_tournament_step select * from %s");
    }

    private void addGames(List<Paired> games) {
        Columns.of(games)
                .uuids(Paired::tournament)
                .ints(Paired::round)
                .uuids(paired -> paired.game().game())
                .ints(paired -> paired.game().board())
                .ints(paired -> paired.game().leg())
                .texts(paired -> paired.game().x())
                .texts(paired -> paired.game().o())
                .update(tables, "insert into view_tournament_game select * from %s");
    }

    private void updateGames(List<Stepped> steps) {
        ofEvents(GameScheduled.class, steps)
                .ints(step -> step.after().round())
                .uuids(step -> ((GameScheduled) step.event()).game())
                .update(tables, """
                        update view_tournament_game g set scheduled = e.position from %s as e(tournament, position, round, game)
                        where (g.tournament, g.round, g.game) = (e.tournament, e.round, e.game)
                        """);
        ofEvents(GameScored.class, steps)
                .ints(step -> step.after().round())
                .uuids(step -> ((GameScored) step.event()).game())
                .texts(step -> ((GameScored) step.event()).result().word())
                .flags(step -> ((GameScored) step.event()).forfeit())
                .update(tables, """
                        update view_tournament_game g set (scored, result, forfeit) = (e.position, e.result, e.forfeit)
                        from %s as e(tournament, position, round, game, result, forfeit)
                        where (g.tournament, g.round, g.game) = (e.tournament, e.round, e.game)
                        """);
    }

    /** The tournament and the position of each event of this type. */
    private static Columns<Stepped> ofEvents(Class<? extends TournamentEvent> type, List<Stepped> steps) {
        return Columns.of(steps.stream()
                        .filter(step -> type.isInstance(step.event()))
                        .toList())
                .uuids(step -> step.event().tournament())
                .longs(Stepped::position);
    }

    private static <C extends Change> List<C> only(Class<C> type, Collection<Change> changes) {
        return changes.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private static <R> String[] texts(List<R> rows, Columns.Value<R> value) {
        return rows.stream().map(row -> Objects.toString(value.of(row), null)).toArray(String[]::new);
    }
}
