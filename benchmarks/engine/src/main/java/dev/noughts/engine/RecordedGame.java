package dev.noughts.engine;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.json.JsonMapper;

/** One line of a file of games. X opens; other fields are ignored. */
record RecordedGame(int rows, int columns, int inARow, List<Integer> moves) {
    private static final JsonMapper JSON = new JsonMapper();

    static List<Board> read(Path file) throws IOException {
        List<Board> games = new ArrayList<>();
        List<String> lines = Files.readAllLines(file);
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).replace("\uFEFF", "");
            try {
                if (!line.isBlank()) {
                    games.add(JSON.readValue(line, RecordedGame.class).board());
                }
            } catch (RuntimeException fault) {
                throw new IllegalArgumentException(file + ", line " + number + ": " + fault.getMessage(), fault);
            }
        }
        return games;
    }

    static void write(Path file, List<Board> games) throws IOException {
        Files.write(
                file,
                games.stream()
                        .map(game -> new RecordedGame(
                                game.size().rows(),
                                game.size().columns(),
                                game.size().inARow(),
                                game.moves()))
                        .map(JSON::writeValueAsString)
                        .toList());
    }

    private Board board() {
        return Board.after(
                new Rules(new Size(rows, columns, inARow)), Mark.X, Objects.requireNonNull(moves, "moves is missing"));
    }
}
