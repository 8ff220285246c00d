package dev.noughts.load.store;

import dev.noughts.load.drive.Client;
import dev.noughts.load.systems.Database;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.WrongAnswer;
import java.net.URI;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;

/** A leaderboard whose players are spread evenly over so many scores. Player n has the score n modulo their number. */
public record Scores(int distinct) {
    public static final int PLAYERS = 100_000;

    private static final String ID_PREFIX = "00000000-0000-4000-8000-";
    private static final long FIRST_ID = 100_000_000_000L;

    /**
     * Writes the views' rows directly: 100,000 different tallies would take 15 million games. Everyone has at least two
     * wins, so that one real game changes none of their ranks.
     */
    public void seed(Database database) throws SQLException {
        int tiesPerWin = (int) Math.sqrt(distinct);
        database.run(
                "create temporary table seed as select '" + ID_PREFIX + "' || " + FIRST_ID + " + n as id, 2 + n % "
                        + distinct + " / " + tiesPerWin + " as wins, n % " + distinct + " % " + tiesPerWin
                        + " as ties, 'player ' || n as name from generate_series(0, " + (PLAYERS - 1) + ") as n",
                """
                insert into player (id, name, name_key, token_hash)
                select id, name, sha256(name::bytea), sha256(gen_random_uuid()::text::bytea) from seed""",
                """
                insert into view_standing (player, board, listed, score, wins, ties, losses, rating, deviation, volatility)
                select id, 'all', true, (wins::bigint << 32) + ties, wins, ties, 0, 1500, 350, 0.06 from seed""",
                """
                insert into view_score (board, score, players)
                select board, score, count(*) from view_standing group by board, score""");
    }

    /** Reads about random players, each of which must give the rank that the seeding implies. */
    public Map<String, Client.Factory> reads(URI server) {
        Readers readers = new Readers(server, PLAYERS);
        Map<String, Client.Factory> reads = new LinkedHashMap<>();
        reads.put(
                "a player's rank",
                readers.asking(
                        (http, n) -> check(http.get("/api/v1/players/" + id(n)).expect(200), n)));
        reads.put("the page around a player", readers.asking((http, n) -> {
            String page = http.get("/api/v1/leaderboard?around=" + id(n))
                    .expect(200)
                    .expect(id(n))
                    .body();
            int entry = page.lastIndexOf("{\"rank\":", page.indexOf(id(n)));
            check(new Answer(200, page.substring(Math.max(0, entry))), n);
        }));
        return reads;
    }

    private void check(Answer answer, int player) throws WrongAnswer {
        int rank = 1 + (distinct - 1 - player % distinct) * (PLAYERS / distinct);
        if (answer.number("rank") != rank) {
            throw new WrongAnswer("rank " + rank + " for " + id(player), answer.body());
        }
    }

    private static String id(int player) {
        return ID_PREFIX + (FIRST_ID + player);
    }
}
