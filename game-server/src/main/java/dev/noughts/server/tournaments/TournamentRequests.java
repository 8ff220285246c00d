package dev.noughts.server.tournaments;

import dev.noughts.command.tournament.RequestTournament;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.server.request.Body;
import org.jspecify.annotations.Nullable;

/** Reads the bodies that make a tournament, and fills in their defaults. */
final class TournamentRequests {
    private TournamentRequests() {}

    static RequestTournament organised(PlayerId organiser, Body body) {
        body.forbid("is for POST /admin/tournaments. Here they join by themselves", "players");
        return read(organiser, body);
    }

    static RequestTournament arranged(Body body) {
        return read(null, body);
    }

    private static RequestTournament read(@Nullable PlayerId organiser, Body body) {
        body.allowSettingsAnd("name", "format", "rounds", "games", "pace", "computers", "players");
        Terms terms = Terms.of(
                body.requiredText("name"),
                body.word("format", Terms.Format.class).orElse(Terms.Format.ROUND_ROBIN),
                body.number("rounds").orElse(null),
                body.number("games").orElse(1),
                body.word("pace", Terms.Pace.class).orElse(Terms.Pace.AUTO),
                body.settings());
        return new RequestTournament(organiser, terms, body.words("computers", Level.class), body.playerIds("players"));
    }
}
