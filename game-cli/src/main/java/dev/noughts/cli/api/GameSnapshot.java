package dev.noughts.cli.api;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game as the server last showed it. */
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
        OpponentType opponent) {

    public GameSnapshot {
        // Throws if the rules do not allow these moves.
        moves = Board.after(size, first, moves).moves();
    }

    public Board board() {
        return Board.after(size, first, moves);
    }

    public @Nullable Mark markOf(Participant player) {
        return takenSeats()
                .filter(mark -> seat(mark).id().equals(player.id()))
                .findFirst()
                .orElse(null);
    }

    /** The player in a seat that is known to be taken. */
    public Participant seat(Mark mark) {
        return requireNonNull(players.at(mark));
    }

    public boolean isFull() {
        return takenSeats().count() == 2;
    }

    public boolean isGuestGame() {
        return opponent == OpponentType.GUEST;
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
                && earlier.takenSeats().allMatch(mark -> markOf(earlier.seat(mark)) == mark)
                && (Objects.equals(result, earlier.result) || (earlier.result == null && version > earlier.version));
    }

    private Stream<Mark> takenSeats() {
        return Stream.of(Mark.values()).filter(mark -> players.at(mark) != null);
    }
}
