package dev.noughts.query;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.SquareChoice;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.rules.Arranging;
import dev.noughts.kernel.rules.Leaving;
import dev.noughts.kernel.rules.Moves;
import dev.noughts.kernel.rules.Seating;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** A game whose events come from the real rules. Each step gives the events that it adds. */
public final class TestGame {
    public static final PlayerId ADA = new PlayerId("ada");
    public static final PlayerId BOB = new PlayerId("bob");
    public static final PlayerId CY = new PlayerId("cy");
    public static final Instant NOW = Instant.parse("2026-12-23T12:00:00Z");

    public static final Attribution ADMIN = new Attribution("admin", "admin", "A test");

    private static final AtomicLong IDS = new AtomicLong();

    private final GameId id = new GameId(new UUID(0, IDS.incrementAndGet()));
    private final Instant now;
    private GameState state;

    public TestGame() {
        this(NOW);
    }

    public TestGame(Instant now) {
        this.now = now;
    }

    public static PlayerId bot(int number) {
        return PlayerId.ofBot(new UUID(0, number));
    }

    /** Of the game that these events begin with. */
    public static GameVoided voiding(List<GameEvent> game, RatingChanges takenBack) {
        return new GameVoided(game.get(0).gameId(), NOW, takenBack, null, ADMIN);
    }

    public List<GameEvent> arrange(PlayerId x, PlayerId o, String tag) {
        return add(Arranging.arrange(
                new ArrangeGame(id, x, o, new Settings(Rules.CLASSIC, Mark.X, 60), new Arrangement(tag)), now));
    }

    public static List<GameEvent> win(PlayerId x, PlayerId o) {
        TestGame game = new TestGame();
        return concat(game.startBetween(x, o), game.play(1, 4, 2, 5, 3));
    }

    public static List<GameEvent> tie(PlayerId x, PlayerId o) {
        TestGame game = new TestGame();
        return concat(game.startBetween(x, o), game.play(1, 2, 3, 5, 4, 6, 8, 7, 9));
    }

    public GameState state() {
        return state;
    }

    /** The host is X, and opens. */
    public List<GameEvent> start(PlayerId host, Opponent opponent) {
        return add(List.of(Seating.start(
                new StartGame(id, host, opponent, Mark.X, new Settings(Rules.CLASSIC, Mark.X, null), null), now)));
    }

    public List<GameEvent> join(PlayerId player) {
        return add(List.of(Seating.join(state, new JoinGame(id, player, null), now)));
    }

    public List<GameEvent> startBetween(PlayerId x, PlayerId o) {
        return concat(start(x, new Opponent.Link()), join(o));
    }

    public List<GameEvent> play(int... squares) {
        List<GameEvent> events = new ArrayList<>();
        for (int square : squares) {
            PlayerId player =
                    state.isGuestGame() ? state.start().host() : state.players().of(state.turn());
            ClaimSquare claim = new ClaimSquare(id, player, SquareChoice.of(square), null);
            events.addAll(add(Moves.claim(state, claim, now, ChronoUnit.FOREVER::getDuration)));
        }
        return events;
    }

    public List<GameEvent> resign(PlayerId player) {
        return add(List.of(Leaving.resign(state, new Resign(id, player, null, null), now)));
    }

    public List<GameEvent> abort(PlayerId player) {
        return add(List.of(Leaving.abort(state, new AbortGame(id, player, null), now)));
    }

    private List<GameEvent> add(List<GameEvent> events) {
        events.forEach(event -> state = GameState.evolve(state, event));
        return events;
    }

    private static List<GameEvent> concat(List<GameEvent> first, List<GameEvent> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
