package dev.noughts.kernel.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Names a game and its stream in the log.
 *
 * <p>Rematches and quick matches have derived ids: whoever asks computes the same one, so the log settles who was
 * first. Stored games are found again by these derivations, which therefore never change.
 */
public record GameId(UUID value) {
    private static final Pattern WRITTEN = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public static Optional<GameId> parse(String text) {
        return WRITTEN.matcher(text).matches() ? Optional.of(new GameId(UUID.fromString(text))) : Optional.empty();
    }

    /** The nth quick match under these rules and this clock, counted from 1. */
    public static GameId quickMatch(Rules rules, int moveSeconds, long number) {
        return derivedFrom("quick-match/" + rules + "/" + moveSeconds + "/" + number);
    }

    /** The same among bots. */
    public static GameId quickMatchOfBots(Rules rules, int moveSeconds, long number) {
        return derivedFrom("quick-match-of-bots/" + rules + "/" + moveSeconds + "/" + number);
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public static GameId quickMatch(Size size, int moveSeconds, long number) {
        return quickMatch(new Rules(size), moveSeconds, number);
    }

    /** The nth offer of a rematch of this game, counted from 1. */
    public GameId rematch(int offer) {
        return derivedFrom("rematch/" + value + "/" + offer);
    }

    public Refusal notFound() {
        return RefusalCode.NOT_FOUND.because("There is no game " + value + ". Check the id.");
    }

    @Override
    public String toString() {
        return value.toString();
    }

    private static GameId derivedFrom(String name) {
        return new GameId(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
    }
}
