package dev.noughts.cli.api;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.TournamentStatus;
import dev.noughts.kernel.tournament.event.Terms;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as the server last showed it.
 *
 * @param round the latest that has begun, or 0
 * @param organiser is null if a service made it
 */
public record TournamentSnapshot(
        TournamentId id,
        int version,
        String name,
        Terms.Format format,
        TournamentStatus status,
        int round,
        @Nullable Integer rounds,
        int games,
        boolean awaitsNext,
        Size size,
        Rule rule,
        Mark first,
        @Nullable Integer moveSeconds,
        @Nullable GameClock clock,
        List<Integer> opening,
        @Nullable Participant organiser,
        List<Competitor> players,
        Instant createdAt) {

    /** Someone who is in it, or was when it started. */
    public record Competitor(String id, String name, boolean bot, boolean withdrawn) {
        public String label() {
            return Participant.label(name, bot);
        }
    }

    public Settings settings() {
        return new Settings(new Rules(size, rule), first, moveSeconds, clock, opening);
    }

    public boolean isOpen() {
        return status == TournamentStatus.OPEN;
    }

    public boolean isOver() {
        return status.isOver();
    }

    /** Whether this player has entered, and not left. */
    public boolean has(String player) {
        return players.stream().anyMatch(one -> one.id().equals(player) && !one.withdrawn());
    }

    /** Whether this player has left since the start. */
    public boolean isOut(String player) {
        return players.stream().anyMatch(one -> one.id().equals(player) && one.withdrawn());
    }

    public String labelOf(String player) {
        return players.stream()
                .filter(one -> one.id().equals(player))
                .map(Competitor::label)
                .findFirst()
                .orElse(player);
    }
}
