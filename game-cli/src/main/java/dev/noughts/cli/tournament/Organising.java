package dev.noughts.cli.tournament;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Consent;
import dev.noughts.kernel.tournament.TournamentStatus;
import picocli.CommandLine.Option;

/** What an organiser does with a tournament. */
final class Organising {
    @Option(names = "--admin", order = 50, description = "Use the admin token, as for someone else's tournament.")
    private boolean admin;

    void startRound(Venue venue, String route) {
        TournamentSnapshot started =
                venue.post(route, token(venue, venue.reads().now()));
        venue.shell().out().line(new TournamentReport(started).stage());
        venue.shell().out().line("To follow it: " + venue.command("follow"));
    }

    void remove(Venue venue, String nameOrId, Consent consent) {
        TournamentSnapshot tournament = venue.reads().now();
        TournamentSnapshot.Competitor player = tournament.players().stream()
                .filter(one -> one.id().equalsIgnoreCase(nameOrId)
                        || Names.same(one.name(), nameOrId)
                        || Names.same(one.label(), nameOrId))
                .findFirst()
                .orElseThrow(() -> new CliError(
                        nameOrId + " is not in this tournament. \"" + venue.command("standings") + "\" shows who is."));
        String token = token(venue, tournament);
        if (tournament.status() == TournamentStatus.PLAYING) {
            consent.require(venue.shell(), "Forfeit the games of " + player.label() + ", and remove them for good?");
        }
        String route = venue.reads().route("/players/" + ApiCall.escape(player.id()));
        venue.credentials().send(ApiCall.of("DELETE", route).keyed().as(token));
        venue.shell().out().line("Removed " + player.label() + " from " + tournament.name() + ".");
    }

    void cancel(Venue venue, Consent consent) {
        TournamentSnapshot tournament = venue.reads().now();
        String token = token(venue, tournament);
        if (!tournament.isOver()) {
            consent.require(venue.shell(), "Cancel " + tournament.name() + " for good?");
        }
        venue.post("/cancel", token);
        venue.shell().out().line("Cancelled " + tournament.name() + ".");
    }

    /** The token in the data folder is never used against a player's tournament unless it is asked for. */
    private String token(Venue venue, TournamentSnapshot tournament) {
        Credentials credentials = venue.credentials();
        Participant organiser = tournament.organiser();
        if (admin || organiser == null) {
            return credentials.admin().token();
        }
        // The organiser need not be the usual one of the players who are saved here.
        return credentials
                .accounts()
                .find(requireNonNullElse(credentials.name(), organiser.name()))
                .filter(me -> me.player().is(organiser))
                .map(SignedInPlayer::token)
                .or(() -> credentials.key().map(key -> credentials.admin().token()))
                .orElseThrow(() -> new CliError("Only its organiser, " + organiser.label()
                        + ", can do that. Sign in as them, or use the admin token with --admin."));
    }
}
