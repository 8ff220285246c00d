package dev.noughts.kernel.tournament.event;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.Titles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the organiser chose.
 *
 * @param rounds of a Swiss, unless the number of players is to decide
 * @param games how many each pairing plays
 * @param first the mark of whoever opens a game
 */
public record Terms(
        String name,
        Format format,
        @Nullable Integer rounds,
        int games,
        Pace pace,
        Size size,
        Rule rule,
        Mark first,
        @Nullable Integer moveSeconds,
        @Nullable GameClock clock,
        List<Integer> opening) {
    public static final int MOST_ROUNDS = 20;

    public enum Format {
        ROUND_ROBIN,
        SWISS;

        public int mostPlayers() {
            return this == SWISS ? 1000 : 100;
        }
    }

    /** Whether a round starts when the last has ended, or when the organiser says so. */
    public enum Pace {
        AUTO,
        MANUAL
    }

    public Terms {
        if (name.isBlank()) {
            throw INVALID_REQUEST.because("name is empty. Give the tournament one.");
        }
        Titles.check(name);
        if (rounds != null && format != Format.SWISS) {
            throw INVALID_REQUEST.because(
                    "rounds goes with the format swiss. A round-robin has as many as it takes for everyone to meet.");
        }
        if (rounds != null && (rounds < 1 || rounds > MOST_ROUNDS)) {
            throw INVALID_REQUEST.because("rounds must be from 1 to " + MOST_ROUNDS + ", not " + rounds + ".");
        }
        if (games != 1 && games != 2) {
            throw INVALID_REQUEST.because("games must be 1 or 2, not " + games + ".");
        }
        opening = new Settings(new Rules(size, rule), first, moveSeconds, clock, opening).opening();
    }

    public static Terms of(
            String name, Format format, @Nullable Integer rounds, int games, Pace pace, Settings settings) {
        Settings timed = settings.timed(ArrangeGame.DEFAULT_MOVE_SECONDS);
        return new Terms(
                name.strip(),
                format,
                rounds,
                games,
                pace,
                timed.size(),
                timed.rules().rule(),
                timed.first(),
                timed.moveSeconds(),
                timed.clock(),
                timed.opening());
    }

    public Settings settings() {
        return new Settings(new Rules(size, rule), first, moveSeconds, clock, opening);
    }
}
