package dev.noughts.cli.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.search.MoveReview;
import dev.noughts.kernel.search.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class AdviceTest {
    @Test
    void aMissedWinClaimsNothingOfWhatTheMoveLeadsTo() {
        var move = new MoveReview(9, Mark.X, 30, Value.UNKNOWN, Value.WIN, List.of(117), true);

        assertThat(Advice.verdict(new Size(15, 15, 5), move).toString())
                .startsWith(" Blunder: misses a proved win. Better: ");
    }
}
