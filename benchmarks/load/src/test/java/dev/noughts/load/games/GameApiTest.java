package dev.noughts.load.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.load.wire.Answer;
import dev.noughts.load.wire.WrongAnswer;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameApiTest {
    private final Board won = Board.after(Rules.CLASSIC, Mark.X, List.of(1, 4, 2, 5, 3));

    @Test
    void anAnswerMustHaveTheSameMovesAndStatusAsTheBoard() throws Exception {
        assertThat(GameApi.check(game("won", "1,4,2,5,3"), won)).isEqualTo(won);

        for (Answer wrong : List.of(
                game("playing", "1,4,2,5,3"),
                game("won", "1,4,2,5"),
                game("won", "2,4,1,5,3"),
                new Answer(200, "{}"))) {
            assertThatThrownBy(() -> GameApi.check(wrong, won)).isInstanceOf(WrongAnswer.class);
        }
    }

    private static Answer game(String status, String moves) {
        return new Answer(200, "{\"status\":\"" + status + "\",\"moves\":[" + moves + "]}");
    }
}
