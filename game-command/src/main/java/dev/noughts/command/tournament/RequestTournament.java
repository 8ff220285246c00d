package dev.noughts.command.tournament;

import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.event.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wish for a tournament.
 *
 * @param organiser null if a service asks
 * @param players their ids, as they were typed
 */
public record RequestTournament(
        @Nullable PlayerId organiser, Terms terms, List<Level> computers, List<String> players) {
    /** As {@link PlayerRequest#meaning()}. */
    public String meaning() {
        return PlayerRequest.lines(
                terms.name(),
                Words.of(terms.format()),
                terms.rounds(),
                terms.games(),
                Words.of(terms.pace()),
                terms.settings().meaning(),
                String.join(" ", computers.stream().map(Words::of).toList()),
                String.join(" ", players));
    }
}
