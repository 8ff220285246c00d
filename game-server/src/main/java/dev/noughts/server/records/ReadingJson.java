package dev.noughts.server.records;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.record.Ending;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.record.Reading;
import dev.noughts.kernel.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game of a file, as the API shows it. */
sealed interface ReadingJson {
    record Opened(
            int number,
            Size size,
            String rule,
            List<Integer> moves,
            @Nullable Mark winner,
            boolean drawn,
            Names players,
            List<Integer> line,
            List<String> notes,
            List<String> assumed)
            implements ReadingJson {}

    record Broken(int number, String problem, List<String> needs) implements ReadingJson {}

    record Names(
            @JsonProperty("X") @Nullable String x,
            @JsonProperty("O") @Nullable String o) {}

    static ReadingJson of(Reading reading) {
        if (reading instanceof Reading.Broken broken) {
            return new Broken(broken.number(), broken.problem(), words(broken.needs()));
        }
        Reading.Opened opened = (Reading.Opened) reading;
        GameRecord game = opened.game();
        Board board = game.board();
        return new Opened(
                opened.number(),
                board.size(),
                Words.of(board.rules().rule()),
                board.moves(),
                game.ending().winner(),
                game.ending() == Ending.DRAW,
                new Names(game.x(), game.o()),
                board.line(),
                opened.notes(),
                words(opened.assumed()));
    }

    private static List<String> words(List<Givens.Gap> gaps) {
        return gaps.stream().map(Words::of).toList();
    }
}
