package dev.noughts.kernel.identity;

import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.Optional;
import java.util.UUID;

/** Names a tournament and its stream in the log. */
public record TournamentId(UUID value) {
    public static Optional<TournamentId> parse(String text) {
        return GameId.parse(text).map(id -> new TournamentId(id.value()));
    }

    public Refusal notFound() {
        return RefusalCode.NOT_FOUND.because("There is no tournament " + value + ". Check the id.");
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
