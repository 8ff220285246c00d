package dev.noughts.cli.gomocup.engine;

import dev.noughts.cli.gomocup.Coordinates;
import dev.noughts.cli.gomocup.ProtocolLine;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One engine in one game, spoken to as a manager would. It uses only what every engine understands. */
public final class GomocupEngine {
    /** Some engines drop what they are sent straight after their move. */
    private static final Duration TO_SETTLE = Duration.ofMillis(50);

    private static final Set<String> REFUSALS = Set.of("ERROR", "UNKNOWN");

    private final EngineProcess process;
    private final int megabytes;
    private boolean started;
    /** The game as the engine has it, once it has moved. */
    private @Nullable Board known;

    private long movedAt;

    GomocupEngine(EngineProcess process, int megabytes) {
        this.process = process;
        this.megabytes = megabytes;
    }

    /** Sets up the board, unless that is done. */
    void start(Rules rules, Duration patience) {
        if (started) {
            return;
        }
        Size size = rules.size();
        String start = size.rows() == size.columns()
                ? "START " + size.rows()
                : "RECTSTART " + size.columns() + "," + size.rows();
        ProtocolLine answer = process.ask(
                List.of(start),
                line -> line.word().equals("OK") || REFUSALS.contains(line.word()),
                "answer " + start,
                patience);
        if (!answer.word().equals("OK")) {
            throw new EngineFault.Unplayable("The engine answered " + start + " with \"" + answer.text() + "\".");
        }
        process.tell(List.of(
                "INFO rule " + (rules.rule() == Rule.EXACT ? 1 : 0), "INFO max_memory " + ((long) megabytes << 20)));
        started = true;
    }

    /** Whether it can play on from here. It cannot if its last move never reached the game, or was lost. */
    boolean canFollow(Board board) {
        if (known == null) {
            return true;
        }
        int seen = known.moves().size();
        int more = board.moves().size() - seen;
        return (more == 0 || more == 1) && board.moves().subList(0, seen).equals(known.moves());
    }

    /** A legal move. */
    public int move(Board board, TimeAllowed time) {
        if (known != null) {
            Pause.of(Duration.ofNanos(Math.max(0, movedAt + TO_SETTLE.toNanos() - System.nanoTime())));
        }
        List<String> lines = new ArrayList<>(time.info());
        lines.addAll(position(board));
        ProtocolLine answer = process.ask(lines, line -> isMove(line) || isSuggestion(line), "move", time.patience());
        if (isSuggestion(answer)) {
            answer = process.ask(List.of("PLAY " + answer.rest()), GomocupEngine::isMove, "move", time.patience());
        }
        movedAt = System.nanoTime();
        int square = legal(board, Coordinates.parse(answer.text()).orElseThrow());
        known = board.claim(square);
        return square;
    }

    void end() {
        process.end();
    }

    void kill() {
        process.kill();
    }

    /** Stones go in the order of play, since some engines ignore whose they are. */
    private List<String> position(Board board) {
        List<Integer> moves = board.moves();
        if (moves.isEmpty()) {
            return List.of("BEGIN");
        }
        if (known != null || moves.size() == 1) {
            return List.of("TURN " + Coordinates.of(board.size(), moves.get(moves.size() - 1)));
        }
        List<String> lines = new ArrayList<>(List.of("BOARD"));
        moves.forEach(square ->
                lines.add(Coordinates.of(board.size(), square) + (board.at(square) == board.turn() ? ",1" : ",2")));
        lines.add("DONE");
        return lines;
    }

    /** An ERROR does not end the wait for one: it may be about an INFO, with the move still to come. */
    private static boolean isMove(ProtocolLine line) {
        return Coordinates.parse(line.text()).isPresent();
    }

    private static boolean isSuggestion(ProtocolLine line) {
        return line.word().equals("SUGGEST");
    }

    private static int legal(Board board, Coordinates place) {
        if (!place.isOn(board.size())) {
            throw new EngineFault("The engine made an illegal move: " + place + " is off the board.");
        }
        if (!board.isFree(place.square(board.size()))) {
            throw new EngineFault("The engine made an illegal move: " + place + " is taken.");
        }
        return place.square(board.size());
    }
}
