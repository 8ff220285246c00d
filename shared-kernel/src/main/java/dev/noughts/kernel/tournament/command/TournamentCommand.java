package dev.noughts.kernel.tournament.command;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request to one tournament. Where {@code by} is null a service asks, which may do what the organiser may. With an
 * {@code expectedVersion}, it is refused unless the tournament is at that version.
 */
public sealed interface TournamentCommand {
    TournamentId tournament();

    record CreateTournament(
            TournamentId tournament, @Nullable PlayerId organiser, Terms terms, List<PlayerId> entrants)
            implements TournamentCommand {}

    record JoinTournament(
            TournamentId tournament,
            PlayerId player,
            @Nullable Integer expectedVersion) implements TournamentCommand {}

    record LeaveTournament(
            TournamentId tournament,
            PlayerId player,
            @Nullable Integer expectedVersion) implements TournamentCommand {}

    record RemoveEntrant(TournamentId tournament, @Nullable PlayerId by, PlayerId player)
            implements TournamentCommand {}

    record StartTournament(
            TournamentId tournament,
            @Nullable PlayerId by,
            @Nullable Integer expectedVersion) implements TournamentCommand {}

    record StartNextRound(
            TournamentId tournament,
            @Nullable PlayerId by,
            @Nullable Integer expectedVersion) implements TournamentCommand {}

    record CancelTournament(
            TournamentId tournament,
            @Nullable PlayerId by,
            @Nullable Integer expectedVersion) implements TournamentCommand {}

    /** Reports how a scheduled game ended. */
    record ScoreGame(TournamentId tournament, GameId game, Score result, boolean forfeit)
            implements TournamentCommand {}

    /** Takes out an entrant or the organiser, who has been banned or deleted. */
    record DropPlayer(TournamentId tournament, PlayerId player, Exit reason) implements TournamentCommand {}
}
