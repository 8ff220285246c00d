package dev.noughts.query.tournament;

import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.EventLog;
import dev.noughts.log.axon.Batch;
import dev.noughts.log.view.ViewBatch;
import java.util.HashMap;
import java.util.Map;

/** The tournaments of the batch that this thread is projecting, each as far as its handlers have come. */
final class BatchFold {
    private static final String NAME = "tournaments";

    private final TournamentReader stored;
    private final Map<TournamentId, TournamentState> ofBatchBefore;
    private final Map<TournamentId, TournamentState> folded = new HashMap<>();

    private BatchFold(ViewBatch batch, EventLog<?> log) {
        this.stored = new TournamentReader(batch.tables(), log);
        // In a rebuild the tables may not have that batch yet.
        this.ofBatchBefore = batch.handedOn().get(NAME) instanceof BatchFold before ? before.folded : Map.of();
    }

    static BatchFold current(EventLog<?> log) {
        return Batch.resource(
                NAME,
                () -> {
                    ViewBatch batch = ViewBatch.current();
                    BatchFold fold = new BatchFold(batch, log);
                    batch.handedOn().put(NAME, fold);
                    return fold;
                },
                fold -> {});
    }

    /** The tournament just after this event, which the rules must allow. Only its latest round is sure to have its games. */
    TournamentState after(TournamentEvent event, int version, long position) {
        TournamentId id = event.tournament();
        TournamentState before = folded.getOrDefault(id, ofBatchBefore.get(id));
        if (before == null && version > 1) {
            before = stored.withLatestRound(id).orElse(null);
        }
        try {
            if (version != (before == null ? 1 : before.version() + 1)) {
                throw new IllegalEvent("The event before it is missing.");
            }
            TournamentState after = TournamentState.evolve(before, event);
            folded.put(id, after);
            return after;
        } catch (IllegalEvent illegal) {
            throw new IllegalEvent("The event at position " + position + " is illegal. " + illegal.getMessage());
        }
    }
}
