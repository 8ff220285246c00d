package dev.noughts.kernel.tournament.pairing;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Pairing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who meets whom, board by board, and who sits out. */
public record RoundPlan(List<Pairing> pairings, @Nullable PlayerId bye) {}
