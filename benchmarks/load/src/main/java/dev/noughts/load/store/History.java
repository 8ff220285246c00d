package dev.noughts.load.store;

import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.computer.Classic;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;

/**
 * A year of seeded, legal games. Player n hosts game n, so everyone is ranked. Three games in ten are against classic;
 * in the others the opponent is drawn so that a few people play thousands of games and most play one or two. Stronger
 * players take classic's advice more often.
 */
final class History {
    private static final int SKILLS = 4;
    private static final int GAMES_PER_PAIRING = 500;
    private static final Duration SPAN = Duration.ofDays(365);

    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<Integer, Board> played = new HashMap<>();
    private final int size;
    private final Instant start;

    History(int size, Instant end) {
        this.size = size;
        this.start = end.minus(SPAN);
    }

    static PlayerId player(int number) {
        return new PlayerId(id("player", number).toString());
    }

    static GameId game(int number) {
        return new GameId(id("game", number));
    }

    List<GameEvent> events(int number) {
        GameId game = game(number);
        Instant at = start.plusMillis(SPAN.toMillis() / size * number);
        PlayerId host = player(number);
        List<GameEvent> events = new ArrayList<>();
        Board board;
        if (random.nextInt(10) < 3) {
            events.add(started(game, at, OpponentType.COMPUTER, new Seats(host, Level.CLASSIC.player()), host));
            board = play(number % SKILLS, SKILLS);
        } else {
            int drawn = (int) (Math.pow(random.nextDouble(), 3) * (size - 1));
            int other = drawn < number ? drawn : drawn + 1;
            events.add(started(game, at, OpponentType.LINK, new Seats(host, null), host));
            events.add(new PlayerJoined(game, at, Mark.O, player(other)));
            board = play(number % SKILLS, other % SKILLS);
        }
        Mark mark = Mark.X;
        for (int square : board.moves()) {
            at = at.plusSeconds(2);
            events.add(new SquareClaimed(game, at, mark, square));
            mark = mark.other();
        }
        Mark winner = board.winner();
        events.add(
                winner == null
                        ? new GameDrawn(game, at, Reason.FULL_BOARD)
                        : new GameWon(game, at, winner, Reason.LINE, board.line()));
        return events;
    }

    private static GameStarted started(GameId game, Instant at, OpponentType opponent, Seats seats, PlayerId host) {
        return new GameStarted(game, at, Rules.CLASSIC, Mark.X, opponent, host, seats, null, null, null);
    }

    // Playing every game anew would take longer than storing it.
    private Board play(int skillOfX, int skillOfO) {
        int which = (skillOfX * (SKILLS + 1) + skillOfO) * GAMES_PER_PAIRING + random.nextInt(GAMES_PER_PAIRING);
        return played.computeIfAbsent(which, unplayed -> {
            Board board = Board.empty(Rules.CLASSIC, Mark.X);
            while (!board.isOver()) {
                List<Integer> free = board.freeSquares();
                boolean advised = random.nextInt(SKILLS) < (board.turn() == Mark.X ? skillOfX : skillOfO);
                board = board.claim(advised ? Classic.move(board) : free.get(random.nextInt(free.size())));
            }
            return board;
        });
    }

    private static UUID id(String kind, int number) {
        SplittableRandom bits = new SplittableRandom(((long) kind.hashCode() << 32) + number);
        // Version 4, since a player's id of another version may be a bot's.
        return new UUID((bits.nextLong() & ~0xF000L) | 0x4000L, bits.nextLong());
    }
}
