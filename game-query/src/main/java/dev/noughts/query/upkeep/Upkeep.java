package dev.noughts.query.upkeep;

import dev.noughts.kernel.game.GameState;
import dev.noughts.log.EventLog;
import dev.noughts.log.axon.OpenStreamTable;
import dev.noughts.log.axon.PositionStore;
import dev.noughts.log.sql.LongTransactions;
import dev.noughts.log.view.Views;
import dev.noughts.log.work.Failures;
import dev.noughts.query.standing.RetiredPlayers;
import dev.noughts.query.standing.ScoreBands;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** What rebuilds and audits work with. */
@Component
record Upkeep(
        JdbcClient jdbc,
        TransactionTemplate transaction,
        LongTransactions longTransactions,
        EventLog<?> log,
        PositionStore positions,
        Views views,
        RetiredPlayers retired,
        ScoreBands bands,
        List<OpenStreamTable<GameState>> openTables,
        Failures failures) {}
