package dev.noughts.query.feed;

import static dev.noughts.kernel.event.GameEvent.Type.GAME_ABORTED;
import static dev.noughts.kernel.event.GameEvent.Type.GAME_DRAWN;
import static dev.noughts.kernel.event.GameEvent.Type.GAME_WON;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.query.board.GameLoader;
import dev.noughts.query.bus.Queries;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Games as they end. It reads the log itself, so it never lags, costs a move nothing and outlasts a rebuild. */
@Component
public final class ResultFeed implements Queries.Handlers {
    private static final List<String> ENDINGS =
            List.of(GAME_WON.storedName(), GAME_DRAWN.storedName(), GAME_ABORTED.storedName());

    private final EventLog<?> log;
    private final FeedReader reader;
    private final GameLoader games;

    ResultFeed(EventLog<?> log, FeedReader reader, GameLoader games) {
        this.log = log;
        this.reader = reader;
        this.games = games;
    }

    @QueryHandler
    ListResults.Page handle(ListResults query) {
        return reader.resume(query.after(), query.epoch(), () -> after(query.after(), query.limit()));
    }

    /** As far as this node has heard. Near the head, it needs the database only if it finds a result. */
    public ListResults.Page after(long position, int limit) {
        FeedReader.Excerpt<GameEnded> endings = reader.read(GameEnded.class, position, limit);
        return new ListResults.Page(withGames(endings.entries()), log.era().epoch(), endings.readTo());
    }

    /** Tells whether a game has ended since a position near the head. Each call reads only what is new, from memory. */
    public BooleanSupplier watch(long position) {
        AtomicLong readTo = new AtomicLong(position);
        return () -> {
            try {
                FeedReader.Excerpt<GameEnded> next = reader.read(GameEnded.class, readTo.get(), 1);
                readTo.set(next.readTo());
                return !next.entries().isEmpty();
            } catch (RuntimeException e) {
                // The watcher then asks for the results, and meets the failure where it can be answered.
                return true;
            }
        };
    }

    public int countAfter(long position, int most) {
        return log.table().count(ENDINGS, position, most);
    }

    private List<ListResults.Item> withGames(List<LogEntry<GameEnded>> endings) {
        if (endings.isEmpty()) {
            return List.of();
        }
        Map<GameId, GameState> ended = games.latest(
                endings.stream().map(ending -> ending.event().gameId()).collect(toSet()));
        return endings.stream()
                .map(ending -> {
                    GameState game = ended.get(ending.event().gameId());
                    if (game == null || !game.isOver()) {
                        // The database has lost what this node remembers.
                        throw new EraEnded();
                    }
                    return new ListResults.Item(ending.position(), game);
                })
                .toList();
    }
}
