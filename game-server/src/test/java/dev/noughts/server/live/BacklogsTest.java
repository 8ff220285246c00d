package dev.noughts.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.rules.Seating;
import dev.noughts.query.board.Frame;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BacklogsTest {
    private static final GameState GAME = GameState.evolve(
            null,
            Seating.start(
                    new StartGame(
                            new GameId(new UUID(0, 1)),
                            new PlayerId("ada"),
                            new Opponent.Link(),
                            Mark.X,
                            new Settings(new Rules(new Size(20, 20, 5)), Mark.X, null),
                            null),
                    Instant.EPOCH));

    private final Backlogs backlogs = new Backlogs(10 * Script.bytesOf(GAME) + 500);
    private final List<String> givenUp = new ArrayList<>();

    @Test
    void theStreamFurthestBehindIsGivenUpAndWritesNothingAfterItsGap() {
        Backlogs.Backlog<Frame> stalled = backlog("stalled");
        Backlogs.Backlog<Frame> reading = backlog("reading");
        IntStream.range(0, 9).forEach(position -> stalled.add(frame(position)));
        reading.add(frame(9));
        assertThat(givenUp).isEmpty();

        reading.add(frame(10));
        stalled.add(frame(11));

        assertThat(givenUp).containsExactly("stalled");
        assertThat(stalled.poll()).isNull();
        assertThat(List.of(reading.poll(), reading.poll())).containsExactly(frame(9), frame(10));
    }

    @Test
    void aSharedFrameCountsOnceAndNotAtAllWhenWritten() {
        List<Backlogs.Backlog<Frame>> crowd =
                IntStream.range(0, 500).mapToObj(i -> backlog("spectator")).toList();

        for (int position = 0; position < 100; position++) {
            Frame frame = frame(position);
            crowd.forEach(backlog -> backlog.add(frame));
            assertThat(crowd).allMatch(backlog -> frame.equals(backlog.poll()));
        }

        assertThat(givenUp).isEmpty();
    }

    private Backlogs.Backlog<Frame> backlog(String name) {
        return backlogs.add(frame -> Script.bytesOf(frame.game()), () -> givenUp.add(name));
    }

    private static Frame frame(long position) {
        return new Frame(position, GAME.start(), GAME);
    }
}
