package dev.noughts.query.standing;

import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;
import static java.util.Objects.requireNonNull;

import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Readers;
import org.axonframework.queryhandling.QueryHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Pages through a board in one snapshot, so that nobody is missed or met twice while games finish. */
@Component
record WholeBoards(Readers readers, TransactionTemplate transaction) implements Queries.Handlers {
    // The lock comes before the snapshot, which therefore shows all of a swap that went before.
    private static final String BEGIN =
            "set transaction isolation level repeatable read; lock view_standing in access share mode";
    private static final String SWAP_WAITS = """
            select exists (
                select from pg_locks join pg_database on database = oid
                where datname = current_database() and relation = 'view_standing'::regclass and not granted)
            """;

    @QueryHandler
    Long handle(ReadWholeBoard query) {
        return readers.onPrimary(jdbc -> requireNonNull(transaction.execute(status -> read(query, jdbc))));
    }

    private static long read(ReadWholeBoard query, JdbcClient jdbc) {
        Ranking top = query.top();
        JdbcClient shelf = top.board().shelf().aim(jdbc);
        shelf.sql(BEGIN).update();
        long lines = 0;
        Ranking.Place beyond = null;
        do {
            // Otherwise one download after another could put a rebuild's swap off for ever.
            if (shelf.sql(SWAP_WAITS).query(Boolean.class).single()) {
                throw UNAVAILABLE.because(
                        "This leaderboard is being replaced by a rebuilt one. Try again in a moment.");
            }
            Ranking.Page page = new Ranking(top.board(), top.among(), beyond, null, top.limit()).read(jdbc);
            query.reader().accept(page);
            lines += page.entries().size();
            beyond = page.next();
        } while (beyond != null);
        return lines;
    }
}
