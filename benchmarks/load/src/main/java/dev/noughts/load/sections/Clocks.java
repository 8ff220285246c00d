package dev.noughts.load.sections;

import dev.noughts.kernel.board.Mark;
import dev.noughts.load.drive.Latencies;
import dev.noughts.load.drive.Together;
import dev.noughts.load.games.GameApi;
import dev.noughts.load.games.Players;
import dev.noughts.load.report.Row;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.WrongAnswer;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;

/** How long after its deadline a timeout is known to be stored: a waiting request has come back with it. */
final class Clocks {
    private static final String TIMED = "{\"opponent\":{\"type\":\"link\"},\"moveSeconds\":2}";
    private static final int GAMES = 40;
    private static final long STAGGER_MILLIS = 25;

    private Clocks() {}

    static List<Row> measure(Bench bench) throws IOException, InterruptedException, SQLException {
        Players players = bench.noughts().players();
        return List.of(
                bench.rounds("deadline to recorded timeout, worst of " + GAMES + " games, ms", () -> worst(players)));
    }

    private static double worst(Players players) throws IOException, InterruptedException {
        Latencies late = new Latencies();
        Together.run(GAMES, number -> {
            // Deadlines spread over a second meet every phase of the server's sweep.
            Thread.sleep(number * STAGGER_MILLIS);
            try (GameApi api = new GameApi(players)) {
                GameApi.Game game = api.startAndJoin(TIMED, new SplittableRandom(number));
                api.move(game, Mark.X, 1);
                Answer moved = api.move(game, Mark.O, 2);
                Instant deadline = Instant.parse(moved.text("deadline"));
                api.awaitChange(game, moved.json().required("version").asLong()).expect("\"reason\":\"timeout\"");
                Duration after = Duration.between(deadline, Instant.now());
                if (after.isNegative()) {
                    throw new WrongAnswer("no timeout before " + deadline, "one " + after.negated() + " sooner");
                }
                late.record(after);
            }
        });
        return late.percentile(100);
    }
}
