package dev.noughts.faults.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.wire.Http;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Referee game =
            new Referee(new Event("game", 1, "GameStarted", Instant.EPOCH, Http.JSON.readTree("""
            {"size": {"rows": 3, "columns": 4, "inARow": 3}, "first": "X", "players": {"X": "ada", "O": "bob"}, "moveSeconds": 5}
            """)));

    @Test
    void aLineDoesNotRunOffOneRowIntoTheNext() {
        play(3, 9, 4, 10, 5);
        assertThat(game.now().turn()).isEqualTo("O");
    }

    @Test
    void aWinNamesEverySquareOfALongerLine() {
        play(1, 5, 2, 6, 4, 9, 3);
        objectsTo(() -> play(7), "turn");
        objectsTo(
                () -> add("GameWon", 0, Map.of("winner", "X", "reason", "line", "line", List.of(1, 2, 3))),
                "the line is");
        add("GameWon", 0, Map.of("winner", "X", "reason", "line", "line", List.of(1, 2, 3, 4)));
        assertThat(game.now().winner()).isEqualTo("X");
    }

    @Test
    void aSideMovesOnceAndASquareIsTakenOnce() {
        play(1);
        objectsTo(() -> add("SquareClaimed", 0, Map.of("mark", "X", "square", 2)), "turn");
        objectsTo(() -> play(1), "not free");
    }

    @Test
    void onlyTheSideToMoveLosesOnTimeAndNotBeforeItsDeadline() {
        play(1, 2);
        objectsTo(() -> add("GameWon", 4, Map.of("winner", "O", "reason", "timeout")), "there is time");
        objectsTo(() -> add("GameWon", 5, Map.of("winner", "X", "reason", "timeout")), "nobody lost");
        add("GameWon", 5, Map.of("winner", "O", "reason", "timeout"));
        assertThat(game.now().status()).isEqualTo("won");
    }

    private void play(int... squares) {
        for (int square : squares) {
            add("SquareClaimed", 0, Map.of("mark", game.now().moves().size() % 2 == 0 ? "X" : "O", "square", square));
        }
    }

    private void add(String type, int second, Map<String, ?> data) {
        game.apply(new Event(
                "game", game.now().version() + 1, type, Instant.ofEpochSecond(second), Http.JSON.valueToTree(data)));
    }

    private static void objectsTo(Runnable event, String reason) {
        assertThatThrownBy(event::run).isInstanceOf(Referee.Objection.class).hasMessageContaining(reason);
    }
}
