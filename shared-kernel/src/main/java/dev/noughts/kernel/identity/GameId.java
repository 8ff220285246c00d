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
 * <p>Rematches, quick matches and tournaments' games have derived ids: whoever asks computes the same one, so the log
 * settles who was first. Stored games are found again by these derivations, which therefore never change.
 */
public record GameId(UUID value) {
    private static final int TOURNAMENT_VERSION = 8;
    private static final Pattern WRITTEN = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public static Optional<GameId> parse(String text) {
        return WRITTEN.matcher(text).matches() ? Optional.of(new GameId(UUID.fromString(text))) : Optional.empty();
    }

    /** The nth quick match under these rules and this clock, counted from 1. */
    public static GameId quickMatch(Rules rules, String timeControl, long number) {
        return derivedFrom("quick-match/" + rules + "/" + timeControl + "/" + number);
    }

    /** The same among bots. */
    public static GameId quickMatchOfBots(Rules rules, String timeControl, long number) {
        return derivedFrom("quick-match-of-bots/" + rules + "/" + timeControl + "/" + number);
    }

    /** @deprecated Give the rules. */
    @Deprecated
    public static GameId quickMatch(Size size, int moveSeconds, long number) {
        return quickMatch(new Rules(size), String.valueOf(moveSeconds), number);
    }

    /** The nth offer of a rematch of this game, counted from 1. */
    public GameId rematch(int offer) {
        return derivedFrom("rematch/" + value + "/" + offer);
    }

    /** A game of a tournament. Its UUID has version 8, which no other game's has, so its events alone tell it apart. */
    public static GameId inTournament(TournamentId tournament, int round, int board, int leg) {
        UUID named = derivedFrom("tournament/" + tournament + "/" + round + "/" + board + "/" + leg).value;
        long versioned = (named.getMostSignificantBits() & ~0xF000L) | (TOURNAMENT_VERSION << 12);
        return new GameId(new UUID(versioned, named.getLeastSignificantBits()));
    }

    public boolean isInTournament() {
        return value.version() == TOURNAMENT_VERSION;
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
