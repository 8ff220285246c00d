package dev.noughts.cli.gomocup.brain;

import static dev.noughts.cli.gomocup.Coordinates.IN_A_ROW;
import static dev.noughts.cli.gomocup.brain.Stones.OPPONENTS;
import static dev.noughts.cli.gomocup.brain.Stones.OWN;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.gomocup.Coordinates;
import dev.noughts.cli.gomocup.ProtocolLine;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Size;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers a manager's commands. One that is refused changes nothing. */
final class Brain {
    /** Chooses a square in about this much time. */
    interface Mind {
        int choose(Board board, Duration time);
    }

    /** So that one of them is sure to be refused, if there are more. */
    private static final int MOST_STONES_READ = Size.LONGEST_SIDE * Size.LONGEST_SIDE + 1;

    private final Reader input;
    private final Screen output;
    private final Mind mind;
    private final Supplier<Duration> uptime;
    private final MatchClock clock = new MatchClock();
    private final MatchTerms terms;
    private @Nullable Stones stones;
    private Duration askedAt = Duration.ZERO;
    private boolean hasMoved;
    private boolean ended;

    /** The uptime is the process's, since the first match is timed from its start. */
    Brain(Reader input, Screen output, Mind mind, Supplier<Duration> uptime, long heapLimit) {
        this.input = input;
        this.output = output;
        this.mind = mind;
        this.uptime = uptime;
        this.terms = new MatchTerms(clock, heapLimit);
    }

    void run() throws IOException {
        for (ProtocolLine command = next(); command != null; command = next()) {
            askedAt = uptime.get();
            boolean hasList = command.word().equals("BOARD") || command.word().equals("SWAP2BOARD");
            List<String> list = hasList ? untilDone() : List.of();
            if (command.word().equals("INFO")) {
                terms.hear(new ProtocolLine(command.rest()));
            } else if (!ended) {
                output.line(answer(command, list));
            }
        }
    }

    private @Nullable ProtocolLine next() throws IOException {
        ProtocolLine line = ended ? null : ProtocolLine.read(input);
        ended = line == null || line.word().equals("END");
        return ended ? null : line;
    }

    private List<String> untilDone() throws IOException {
        List<String> lines = new ArrayList<>();
        for (ProtocolLine line = next(); line != null && !line.word().equals("DONE"); line = next()) {
            if (lines.size() < MOST_STONES_READ) {
                lines.add(line.text());
            }
        }
        return lines;
    }

    private String answer(ProtocolLine command, List<String> list) {
        String rest = command.rest();
        try {
            return switch (command.word()) {
                case "START" -> start(size(rest + "," + rest, "START 15"));
                case "RECTSTART" -> start(size(rest, "RECTSTART 20,15"));
                case "RESTART" -> start(stones().size());
                case "BEGIN" -> move(stones());
                case "TURN" -> move(stones().with(rest, OPPONENTS));
                case "BOARD" -> move(laidOut(list));
                case "PLAY" -> keep(stones().with(rest, OWN), rest);
                case "TAKEBACK" -> keep(stones().without(rest), "OK");
                case "ABOUT" -> about();
                default -> "UNKNOWN This brain has no command " + command.word() + ".";
            };
        } catch (CliError refusal) {
            return "ERROR " + refusal.getMessage();
        }
    }

    private String start(Size size) {
        clock.startMatch(hasMoved ? Duration.ZERO : askedAt);
        return keep(Stones.none(size), "OK");
    }

    private String move(Stones position) {
        Board board = position.toBoard(terms.agree());
        terms.takeWarnings().forEach(warning -> output.line("MESSAGE " + warning));
        int square = mind.choose(board, clock.thought().minus(uptime.get().minus(askedAt)));
        clock.moved(uptime.get().minus(askedAt));
        hasMoved = true;
        String place = Coordinates.of(board.size(), square).toString();
        return keep(position.with(place, OWN), place);
    }

    private String keep(Stones position, String answer) {
        stones = position;
        return answer;
    }

    private Stones stones() {
        if (stones == null) {
            throw new CliError("There is no board yet. Send START first.");
        }
        return stones;
    }

    private Stones laidOut(List<String> lines) {
        Stones position = Stones.none(stones().size());
        for (String line : lines) {
            int comma = line.lastIndexOf(',');
            String owner = line.substring(comma + 1).strip();
            if (comma == line.indexOf(',') || !(owner.equals("1") || owner.equals("2"))) {
                throw new CliError("Expected a stone such as 7,7,1 (the brain's) or 7,7,2 (its opponent's), not \""
                        + line + "\".");
            }
            position = position.with(line.substring(0, comma), owner.equals("1") ? OWN : OPPONENTS);
        }
        return position;
    }

    private static Size size(String widthAndHeight, String example) {
        return Coordinates.parse(widthAndHeight)
                .filter(sides -> Math.min(sides.x(), sides.y()) >= IN_A_ROW)
                .filter(sides -> Math.max(sides.x(), sides.y()) <= Size.LONGEST_SIDE)
                .map(sides -> new Size((int) sides.y(), (int) sides.x(), IN_A_ROW))
                .orElseThrow(() -> new CliError("A side must have from " + IN_A_ROW + " to " + Size.LONGEST_SIDE
                        + " squares, as in " + example + "."));
    }

    private static String about() {
        String version = requireNonNullElse(Brain.class.getPackage().getImplementationVersion(), "unpackaged");
        return "name=\"Noughts\", version=\"" + version + "\"";
    }
}
