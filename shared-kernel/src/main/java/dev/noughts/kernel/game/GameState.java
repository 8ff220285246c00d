package dev.noughts.kernel.game;

import static java.util.Objects.requireNonNull;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game after {@code version} events.
 *
 * @param timeLeft as of {@code updatedAt}, if it has a clock for the whole game
 */
public record GameState(
        GameStarted start,
        int version,
        Seats players,
        Board board,
        @Nullable GameEnded end,
        Instant updatedAt,
        @Nullable TimeLeft timeLeft) {

    /** A game whose clock, if it has one, has not yet run. */
    public GameState(
            GameStarted start, int version, Seats players, Board board, @Nullable GameEnded end, Instant updatedAt) {
        this(start, version, players, board, end, updatedAt, start.fullTime());
    }

    /**
     * Folds one event into a game, or begins one when {@code before} is null.
     *
     * @throws IllegalEvent if the rules could not have produced this event here
     */
    public static GameState evolve(@Nullable GameState before, GameEvent event) {
        if (before != null) {
            return before.after(event);
        }
        if (event instanceof GameStarted start) {
            Legality.checkStart(start);
            return new GameState(
                    start, 1, start.players(), Board.empty(start.rules(), start.first()), null, start.at());
        }
        throw new IllegalEvent("A game begins with GameStarted.");
    }

    /** Folds a game's events from its first; empty if there are none. */
    public static Optional<GameState> of(List<? extends GameEvent> events) {
        GameState game = null;
        for (GameEvent event : events) {
            game = evolve(game, event);
        }
        return Optional.ofNullable(game);
    }

    /** The game after one more event. */
    public GameState after(GameEvent event) {
        Legality.checkGoesOn(this, event);
        return switch (event.type()) {
            case GAME_STARTED -> throw new IllegalEvent("The game had already started.");
            case PLAYER_JOINED -> with(Legality.checked(this, (PlayerJoined) event));
            case SQUARE_CLAIMED -> with(Legality.checked(this, (SquareClaimed) event));
            case GAME_WON -> with(Legality.checked(this, (GameWon) event));
            case GAME_DRAWN -> with(Legality.checked(this, (GameDrawn) event));
            case GAME_ABORTED -> with(Legality.checked(this, (GameAborted) event));
        };
    }

    private GameState with(PlayerJoined joined) {
        return new GameState(
                start, version + 1, players.with(joined.mark(), joined.player()), board, null, joined.at());
    }

    private GameState with(SquareClaimed claimed) {
        TimeLeft left = claimed.timeLeft() == null ? timeLeft : claimed.timeLeft();
        return new GameState(start, version + 1, players, board.claim(claimed.square()), null, claimed.at(), left);
    }

    private GameState with(GameEnded ended) {
        Mark turn = turn();
        TimeLeft left = timeLeft == null || turn == null
                ? timeLeft
                : timeLeft.less(turn, Duration.between(updatedAt, ended.at()));
        return new GameState(start, version + 1, players, board, ended, ended.at(), left);
    }

    public GameId id() {
        return start.gameId();
    }

    public Settings settings() {
        return new Settings(start.rules(), start.first(), start.moveSeconds(), start.clock(), start.opening());
    }

    public Status status() {
        if (end == null) {
            return hasFreeSeat() ? Status.WAITING : Status.PLAYING;
        }
        return switch (end.type()) {
            case GAME_WON -> Status.WON;
            case GAME_DRAWN -> Status.DRAWN;
            case GAME_ABORTED -> Status.ABORTED;
            case GAME_STARTED, PLAYER_JOINED, SQUARE_CLAIMED -> throw new AssertionError(end);
        };
    }

    public boolean isOver() {
        return end != null;
    }

    /** The side that can move now, if any can. */
    public @Nullable Mark turn() {
        return status() == Status.PLAYING && !isMidCommit() ? board.turn() : null;
    }

    /** True between a final move and its result, which are committed together. */
    public boolean awaitsResult() {
        return end == null && board.isOver();
    }

    /** True between an arranged game's start and its second player's seat, which are committed together. */
    public boolean awaitsSeating() {
        return isArranged() && hasFreeSeat();
    }

    /** True between the taking of the last seat and the last move of the opening, which are committed together. */
    public boolean awaitsOpening() {
        return end == null
                && !hasFreeSeat()
                && board.moves().size() < start.opening().size();
    }

    /** Whether more events were committed with its last, so that nobody could act on the game as it is here. */
    public boolean isMidCommit() {
        return awaitsResult() || awaitsSeating() || awaitsOpening();
    }

    /** The earliest time at which the side to move can lose on time. */
    public @Nullable Instant deadline() {
        Mark turn = turn();
        if (turn != null && timeLeft != null) {
            return updatedAt.plus(timeLeft.of(turn));
        }
        Integer seconds = start.moveSeconds();
        return seconds == null || turn == null ? null : updatedAt.plusSeconds(seconds);
    }

    public @Nullable Mark winner() {
        return end instanceof GameWon won ? won.winner() : null;
    }

    /** The player for whom the free seat is kept. */
    public @Nullable PlayerId invited() {
        return hasFreeSeat() ? start.invited() : null;
    }

    public boolean hasFreeSeat() {
        return players.free() != null;
    }

    /** Whether it ended before anyone took the second seat, as a declined invitation does. */
    public boolean neverBegan() {
        return isOver() && hasFreeSeat();
    }

    public boolean hasOpening() {
        return !start.opening().isEmpty();
    }

    /** The moves of an opening are nobody's own. */
    public boolean bothHaveMoved() {
        return board.moves().size() >= start.opening().size() + 2;
    }

    /** Whether it was won or drawn. */
    public boolean hasResult() {
        return isOver() && status() != Status.ABORTED;
    }

    /** Whether it was won because the other side left the game's tournament. */
    public boolean isForfeit() {
        return end instanceof GameWon won && won.forfeit();
    }

    /**
     * Whether it has a result, other than a forfeit, between two people or two bots, each at their own screen, who began
     * on an empty board and have both moved.
     */
    public boolean isRated() {
        return hasResult()
                && !isForfeit()
                && !hasOpening()
                && bothHaveMoved()
                && !isGuestGame()
                && start.opponent() != OpponentType.COMPUTER
                && requireNonNull(players.x()).isBot()
                        == requireNonNull(players.o()).isBot();
    }

    /** Whether a player may still end it with no result. */
    public boolean mayBeCancelled() {
        return isGuestGame() || !counts();
    }

    /** Whether whoever runs out of time now loses. Until then the game would be aborted. */
    public boolean counts() {
        return isArranged() || bothHaveMoved();
    }

    public boolean isArranged() {
        return start.arrangement() != null;
    }

    public boolean isGuestGame() {
        return start.opponent() == OpponentType.GUEST;
    }

    /** Whether this player's word counts for this side. The host of a guest game speaks for both. */
    public boolean isPlayedBy(PlayerId player, Mark mark) {
        return player.equals(isGuestGame() ? start.host() : players.of(mark));
    }

    public boolean isTurnOf(PlayerId player) {
        Mark turn = turn();
        return turn != null && isPlayedBy(player, turn);
    }

    /** Everyone whose game this is: its host, whoever is seated and whoever is invited. */
    public Set<PlayerId> participants() {
        Set<PlayerId> all = new HashSet<>(Arrays.asList(start.host(), players.x(), players.o(), start.invited()));
        all.remove(null);
        return all;
    }
}
