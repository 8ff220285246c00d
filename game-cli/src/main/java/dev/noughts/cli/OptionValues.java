package dev.noughts.cli;

import static java.util.stream.Collectors.joining;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.event.Terms;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what is allowed when one is not. */
final class OptionValues {
    private static final Pattern TIME =
            Pattern.compile("(\\d{1,7}) *(|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)");

    private OptionValues() {}

    static void teach(CommandLine line) {
        line.registerConverter(Size.class, OptionValues::size);
        line.registerConverter(Duration.class, OptionValues::clock);
        line.registerConverter(GameClock.class, OptionValues::gameClock);
        line.registerConverter(Rule.class, text -> word(Rule.class, text));
        line.registerConverter(Mark.class, text -> word(Mark.class, text));
        line.registerConverter(Level.class, text -> word(Level.class, text));
        line.registerConverter(Terms.Format.class, text -> word(Terms.Format.class, text));
        line.registerConverter(Terms.Pace.class, text -> word(Terms.Pace.class, text));
        line.registerConverter(TournamentStatus.class, text -> word(TournamentStatus.class, text));
        line.registerConverter(Status.class, text -> word(Status.class, text));
    }

    static Duration clock(String text) {
        long seconds = seconds(text, 1);
        if (seconds < GameClock.SHORTEST || seconds > GameClock.LONGEST) {
            throw new TypeConversionException("Give a time from 2 seconds to 7 days, such as 30, 5m, 2h or 1d."
                    + (text.contains("+") ? " For the whole game, use --game-clock." : ""));
        }
        return Duration.ofSeconds(seconds);
    }

    /** As players write it: 5+3 is five minutes, and three seconds more for each move. */
    static GameClock gameClock(String text) {
        String[] parts = text.split("[+|]", 2);
        long seconds = seconds(parts[0], 60);
        long increment = parts.length == 1 ? 0 : seconds(parts[1], 1);
        if (seconds < GameClock.SHORTEST
                || seconds > GameClock.LONGEST
                || increment < 0
                || increment > GameClock.LONGEST_INCREMENT) {
            throw new TypeConversionException(
                    "Give from 2 seconds to 7 days, and an increment of up to an hour, such as 5+3, 10 or 90s+2.");
        }
        return new GameClock((int) seconds, (int) increment);
    }

    /** Negative if it is no time. */
    private static long seconds(String text, int ofBareNumber) {
        Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            return -1;
        }
        return Long.parseLong(time.group(1))
                * switch ((time.group(2) + " ").charAt(0)) {
                    case 's' -> 1;
                    case 'm' -> 60;
                    case 'h' -> 3600;
                    case 'd' -> 86_400;
                    default -> ofBareNumber;
                };
    }

    private static Size size(String text) {
        try {
            return Size.parse(text);
        } catch (Refusal refusal) {
            throw new TypeConversionException(refusal.detail()
                    .replace("size.inARow", "The number in a row")
                    .replace("size.", "The number of "));
        }
    }

    private static <E extends Enum<E>> E word(Class<E> type, String text) {
        return Words.parse(type, text)
                .orElseThrow(() -> new TypeConversionException(Stream.of(type.getEnumConstants())
                        .map(Words::of)
                        .collect(joining(", ", "Choose one of ", "."))));
    }
}
