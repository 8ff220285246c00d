package dev.noughts.cli.api;

import static dev.noughts.cli.json.ApiJson.bind;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game as the server last showed it. The last three parts come only with a live read, and a 1.0.0 server gives
 * no rule or opening.
 *
 * @param now the server's time
 * @param graceUntil replaces the deadline after an outage
 * @param away the sides whose person is not connected
 */
public record GameSnapshot(
        GameId id,
        int version,
        Status status,
        Size size,
        Mark first,
        List<Integer> moves,
        Lineup players,
        @Nullable Participant invited,
        @Nullable Mark turn,
        @Nullable GameResult result,
        @Nullable Integer moveSeconds,
        @Nullable Instant deadline,
        @Nullable GameId next,
        Instant startedAt,
        String host,
        OpponentType opponent,
        @Nullable Rule rule,
        @Nullable RunningClock clock,
        @Nullable List<Integer> opening,
        boolean arranged,
        @Nullable String tag,
        @Nullable TournamentId tournament,
        @Nullable Integer round,
        boolean forfeit,
        boolean voided,
        @Nullable PointsWon ratingChanges,
        @Nullable Instant now,
        @Nullable Instant graceUntil,
        @Nullable List<Mark> away) {

    private static final String DATA = "data:";

    public GameSnapshot {
        // Throws if the rules do not allow these moves.
        moves = Board.after(new Rules(size, requireNonNullElse(rule, Rule.FREE)), first, moves)
                .moves();
    }

    /** The game on this line of {@code /me/stream}, if it has one. */
    public static Optional<GameSnapshot> onLine(String line) {
        return line.startsWith(DATA)
                ? Optional.of(bind(line.substring(DATA.length()).getBytes(UTF_8), GameSnapshot.class))
                : Optional.empty();
    }

    public Board board() {
        return Board.after(rules(), first, moves);
    }

    public Rules rules() {
        return new Rules(size, requireNonNullElse(rule, Rule.FREE));
    }

    public Settings settings() {
        return new Settings(
                rules(),
                first,
                moveSeconds,
                clock == null ? null : clock.setting(),
                requireNonNullElse(opening, List.of()));
    }

    public @Nullable Mark markOf(Participant player) {
        return player.is(players.x()) ? Mark.X : player.is(players.o()) ? Mark.O : null;
    }

    /** The player in a seat that is known to be taken. */
    public Participant seat(Mark mark) {
        return requireNonNull(players.at(mark));
    }

    /** Who is to move or, before that, to accept. */
    public @Nullable Participant awaited() {
        return turn == null ? invited : seat(turn);
    }

    public boolean isFull() {
        return players.x() != null && players.o() != null;
    }

    public boolean isGuestGame() {
        return opponent == OpponentType.GUEST;
    }

    public boolean isAgainstComputer() {
        return opponent == OpponentType.COMPUTER;
    }

    /** Whether it has a result, other than a forfeit, between two people or two bots who both moved, with no opening. */
    public boolean canBeRated() {
        return (status == Status.WON || status == Status.DRAWN)
                && !forfeit
                && moves.size() >= 2
                && settings().opening().isEmpty()
                && !isGuestGame()
                && !isAgainstComputer()
                && seat(Mark.X).bot() == seat(Mark.O).bot();
    }

    /** Whether it is a quick match that still waits for an opponent. */
    public boolean isSeek() {
        return opponent == OpponentType.ANYONE && status == Status.WAITING;
    }

    /** The host of two guests has no seat. */
    public boolean isPlayedBy(Participant player) {
        return isGuestGame() ? host.equals(player.id()) : markOf(player) != null;
    }

    /** Whether this player moves now, given that they may play in this game. A host moves for both guests. */
    public boolean isTurnOf(Participant player) {
        return turn != null && (isGuestGame() || turn == markOf(player));
    }

    /** Whether this is that state of the game, or one that can follow from it. */
    public boolean continues(GameSnapshot earlier) {
        return version >= earlier.version
                && moves.stream().limit(earlier.moves.size()).toList().equals(earlier.moves)
                && (earlier.players.x() == null || earlier.players.x().is(players.x()))
                && (earlier.players.o() == null || earlier.players.o().is(players.o()))
                && (Objects.equals(result, earlier.result) || (earlier.result == null && version > earlier.version));
    }
}
