package dev.noughts.server.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.players.Player;
import dev.noughts.query.tournament.Summary;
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
        String rule,
        Mark first,
        @Nullable Integer moveSeconds,
        @Nullable GameClock clock,
        List<Integer> opening,
        @Nullable Player organiser,
        int entrants,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Entrant> players,
        Instant createdAt,
        Instant updatedAt) {

    public record Entrant(@JsonUnwrapped Player player, boolean withdrawn) {}

    static TournamentJson of(Summary summary, @Nullable Player organiser, @Nullable List<Entrant> players) {
        Terms terms = summary.created().terms();
        return new TournamentJson(
                summary.created().tournament().toString(),
                summary.version(),
                terms.name(),
                Words.of(terms.format()),
                Words.of(summary.status()),
                summary.round(),
                summary.rounds(),
                terms.games(),
                Words.of(terms.pace()),
                summary.awaitsNext(),
                terms.size(),
                Words.of(terms.rule()),
                terms.first(),
                terms.moveSeconds(),
                terms.clock(),
                terms.opening(),
                organiser,
                summary.entrants(),
                players,
                summary.created().at(),
                summary.updatedAt());
    }
}
