package dev.noughts.server.tournaments;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.TournamentState;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.players.Player;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tournament of the API. A stream's frames leave its players out. */
public record TournamentJson(
        String id,
        int version,
        String name,
        String format,
        String status,
        int round,
        @Nullable Integer rounds,
        int games,
        String pace,
        boolean awaitsNext,
        Size size,
        Mark first,
        int moveSeconds,
        @Nullable Player organiser,
        int entrants,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Entrant> players,
        Instant createdAt,
        Instant updatedAt) {

    public record Entrant(@JsonUnwrapped Player player, boolean withdrawn) {}

    static TournamentJson of(TournamentState state, @Nullable Player organiser, @Nullable List<Entrant> players) {
        Terms terms = state.terms();
        return new TournamentJson(
                state.id().toString(),
                state.version(),
                terms.name(),
                Words.of(terms.format()),
                Words.of(state.status()),
                state.rounds().size(),
                state.plannedRounds(),
                terms.games(),
                Words.of(terms.pace()),
                state.isBetweenRounds(),
                terms.size(),
                terms.first(),
                terms.moveSeconds(),
                organiser,
                state.field().entrants().size(),
                players,
                state.created().at(),
                state.updatedAt());
    }
}
