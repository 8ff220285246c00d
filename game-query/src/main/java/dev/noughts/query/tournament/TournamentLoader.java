package dev.noughts.query.tournament;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventRow;
import dev.noughts.log.EventTable;
import dev.noughts.log.LogEntry;
import dev.noughts.query.board.Replay;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Readers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The one way to load a tournament: its rows in the view, plus whatever the log has that they have not. A class reads
 * its tournament after every event, so each node keeps those that were read lately, and asks the log only for news.
 */
@Component
final class TournamentLoader implements Queries.Handlers {
    // About 50 bytes of heap each.
    private static final int EVENTS_KEPT = 200_000;
    private static final int EVENTS_OF_THE_SMALLEST = 50;
    // After that it is read from the view again, which a rebuild may have mended.
    private static final Duration KEPT_FOR = Duration.ofMinutes(1);

    private final EventLog<?> log;
    private final Readers readers;
    private final Cache<Key, TournamentState> recent = Caffeine.newBuilder()
            .maximumWeight(EVENTS_KEPT)
            .weigher((Key key, TournamentState state) -> EVENTS_OF_THE_SMALLEST + state.version())
            .expireAfter(Expiry.creating((Key key, TournamentState state) -> KEPT_FOR))
            .executor(Runnable::run)
            .build();

    private record Key(Era era, TournamentId id) {}

    TournamentLoader(EventLog<?> log, Readers readers) {
        this.log = log;
        this.readers = readers;
    }

    @QueryHandler
    TournamentState handle(FindTournament query) {
        TournamentState state = load(query.id());
        Replay.checkReached("tournament", state.version(), query.seen());
        return state;
    }

    @QueryHandler
    Summary handle(FindSummary query) {
        return readers.onPrimary(jdbc -> {
            Summary summary = new TournamentReader(jdbc, log)
                    .summaryUpTo(query.id(), query.version())
                    .orElse(null);
            int known = summary == null ? 0 : summary.version();
            for (LogEntry<TournamentEvent> entry : events(jdbc, query.id(), known, query.version() - known)) {
                summary = Summary.after(summary, entry);
            }
            return Optional.ofNullable(summary).orElseThrow(query.id()::notFound);
        });
    }

    @QueryHandler
    ListTournamentEvents.Page handle(ListTournamentEvents query) {
        // Decoded after the connection has been given back.
        List<LogEntry<TournamentEvent>> entries = decode(readers.onPrimary(
                jdbc -> new EventTable(jdbc).ofStream(query.id().value(), query.after(), query.limit() + 1)));
        return new ListTournamentEvents.Page(
                entries.stream().limit(query.limit()).toList(), entries.size() > query.limit());
    }

    TournamentState load(TournamentId id) {
        Key key = new Key(log.era(), id);
        TournamentState known = recent.get(
                key,
                absent -> readers.onPrimary(jdbc -> caughtUp(
                        jdbc, id, new TournamentReader(jdbc, log).whole(id).orElse(null))));
        TournamentState latest = known.isOver() ? known : readers.onPrimary(jdbc -> caughtUp(jdbc, id, known));
        return latest.version() == known.version()
                ? known
                : recent.asMap().merge(key, latest, (kept, read) -> kept.version() < read.version() ? read : kept);
    }

    private TournamentState caughtUp(JdbcClient jdbc, TournamentId id, @Nullable TournamentState known) {
        TournamentState state = known;
        for (LogEntry<TournamentEvent> entry :
                events(jdbc, id, known == null ? 0 : known.version(), Integer.MAX_VALUE)) {
            state = TournamentState.evolve(state, entry.event());
        }
        return Optional.ofNullable(state).orElseThrow(id::notFound);
    }

    private List<LogEntry<TournamentEvent>> events(JdbcClient jdbc, TournamentId id, int after, int limit) {
        return decode(new EventTable(jdbc).ofStream(id.value(), after, limit));
    }

    private List<LogEntry<TournamentEvent>> decode(List<EventRow> rows) {
        return rows.stream()
                .flatMap(row -> log.decode(row).as(TournamentEvent.class))
                .toList();
    }
}
