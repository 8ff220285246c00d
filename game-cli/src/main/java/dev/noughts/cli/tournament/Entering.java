package dev.noughts.cli.tournament;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.play.TournamentSitting;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Consent;
import dev.noughts.kernel.tournament.TournamentStatus;

/** What a player does with a tournament. */
record Entering(Venue venue) {
    void join() {
        SignedInPlayer me = enter();
        venue.shell().out().line("To play your games: " + venue.command("play") + me.nameOption());
    }

    void play() {
        Credentials credentials = venue.credentials();
        new TournamentSitting(
                        credentials.client(),
                        credentials.connection(),
                        enter(),
                        venue.reads().id())
                .play();
    }

    void withdraw(Consent consent) {
        Credentials credentials = venue.credentials();
        SignedInPlayer me = credentials.accounts().require(credentials.name());
        TournamentSnapshot tournament = venue.reads().now();
        if (tournament.status() == TournamentStatus.PLAYING
                && tournament.has(me.player().id())) {
            consent.require(venue.shell(), "Forfeit your games in " + tournament.name() + ", and leave it for good?");
        }
        venue.post("/withdraw", me.token());
        venue.shell().out().line(me.player().label() + " has left " + tournament.name() + ".");
    }

    /** Joins, unless the player is in it already. Nobody is registered for a tournament that they cannot join. */
    private SignedInPlayer enter() {
        Credentials credentials = venue.credentials();
        TournamentSnapshot tournament = venue.reads().now();
        SignedInPlayer me = tournament.isOpen() && tournament.organiser() != null
                ? credentials.player()
                : credentials
                        .accounts()
                        .find(credentials.name())
                        .orElseThrow(() -> new CliError("You are not in this tournament, and it takes no more players."
                                + " Say who you are with --name, or see it with \"" + venue.command("follow") + "\"."));
        if (tournament.isOut(me.player().id())) {
            throw new CliError(me.player().label() + " is out of this tournament for good. See it with \""
                    + venue.command("follow") + "\".");
        }
        if (!tournament.has(me.player().id())) {
            venue.post("/join", me.token());
        }
        venue.shell().out().line(new TournamentReport(tournament).heading());
        venue.shell().out().line(me.player().label() + " is entered.");
        return me;
    }
}
