package dev.noughts.query.feed;

import static dev.noughts.kernel.event.GameEvent.Type.GAME_ABORTED;
import static dev.noughts.kernel.event.GameEvent.Type.GAME_DRAWN;
import static dev.noughts.kernel.event.GameEvent.Type.GAME_WON;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EraEnded;
import dev.noughts.log.EventLog;
import dev.noughts.log.LogEntry;
import dev.noughts.query.board.GameLoader;
import dev.noughts.query.bus.Queries;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.stereotype.Component;

/** Games as they end, and again if voided. It reads the log itself, so it never lags, costs a move nothing and outlasts a rebuild. */
@Component
public final class ResultFeed implements Queries.Handlers {
    private static final List<String> TYPES =
            List.of(GAME_WON.storedName(), GAME_DRAWN.storedName(), GAME_ABORTED.storedName(), "GameVoided");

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
        FeedReader.Excerpt news = reader.read(ResultFeed::isResult, position, limit);
        return new ListResults.Page(withGames(news.entries()), log.era().epoch(), news.readTo());
    }

    /** Tells, cheaply, whether there is a result since a position near the head. */
    public BooleanSupplier watch(long position) {
        return reader.watch(ResultFeed::isResult, position);
    }

    public int countAfter(long position, int most) {
        return log.table().count(TYPES, position, most);
    }

    private List<ListResults.Item> withGames(List<LogEntry<?>> news) {
        if (news.isEmpty()) {
            return List.of();
        }
        Map<GameId, GameState> ended =
                games.latest(news.stream().map(ResultFeed::gameOf).collect(toSet()));
        return news.stream()
                .map(entry -> {
                    GameState game = ended.get(gameOf(entry));
                    if (game == null || !game.isOver()) {
                        // The database has lost what this node remembers.
                        throw new EraEnded();
                    }
                    return new ListResults.Item(
                            entry.position(), game, entry.event() instanceof GameVoided voiding ? voiding : null);
                })
                .toList();
    }

    private static boolean isResult(Object event) {
        return event instanceof GameEnded || event instanceof GameVoided;
    }

    private static GameId gameOf(LogEntry<?> entry) {
        return entry.event() instanceof GameVoided voiding ? voiding.game() : new GameId(entry.stream());
    }
}
