package dev.noughts.query.tournament;

import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.log.EventLog;
import dev.noughts.log.view.ViewTables;
import java.util.UUID;
import java.util.function.BiConsumer;

/** What the fold cannot see, one event at a time, and yet would leave a tournament waiting for ever or counting wrongly. */
record LooseEnds(ViewTables tables, EventLog<?> log) {
    private static final String AGAINST_GAMES = """
            select t.tournament, t.game from view_tournament_game t left join view_game g on g.id = t.game
            where case when t.scheduled is null then g.id is not null
                       when g.id is null then t.scored is not null
                       else (g.x, g.o) is distinct from (t.x, t.o) or t.scored is not null and lower(t.result) is distinct from
                           case g.status when 'won' then lower(g.winner) when 'drawn' then 'tie' else g.status end end
            limit 100
            """;

    void report(BiConsumer<String, String> report) {
        TournamentReader stored = new TournamentReader(tables, log);
        for (UUID id : tables.sql("select id from view_tournament where status = 'playing'")
                .query((row, number) -> row.getObject(1, UUID.class))
                .list()) {
            TournamentState state = stored.withLatestRound(new TournamentId(id)).orElseThrow();
            if (state.isBetweenRounds()
                    ? !Summary.of(state).awaitsNext()
                    : state.round().fixtures().stream().anyMatch(state.round()::isDue)) {
                report.accept("tournament " + id, "Its log stops before a round, a game or the finish that was due.");
            }
        }
        tables.sql(AGAINST_GAMES).query(row -> {
            report.accept(
                    "tournament " + row.getString(1), "Game " + row.getString(2) + " is not as its own log has it.");
        });
    }
}
