package dev.noughts.cli.tournament;

import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.account.Names;
import dev.noughts.cli.api.TournamentAddress;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.enrol.Enrolment;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.terminal.Consent;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code noughts tournament}. */
@Command(
        name = "tournament",
        description = "Organise a tournament, play in one, or follow it.",
        footer = "%nWhoever creates a tournament organises it. So may the admin token or a key with%n"
                + "the scope games, which are found as for \"noughts admin\".")
public final class TournamentsCommand extends ClientCommand {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 85,
            description = "The local server's data folder, if it was moved and its admin token is needed.")
    private @Nullable Path dataFolder;

    @Command(description = "Make a tournament, and print its id. You play in it only if you join.")
    void create(@Mixin NewTournamentOptions wanted, @Mixin NameOption who) {
        wanted.create(new Credentials(client, client.connect(), who.name(), dataFolder));
    }

    @Command(description = "List the tournaments, newest first.")
    void list(@Mixin TournamentListing listing, @Mixin NameOption who) {
        listing.print(new Credentials(client, client.connect(), who.name(), dataFolder));
    }

    @Command(description = "Enter a tournament that has not started.")
    void join(@Mixin TournamentChoice choice) {
        new Entering(open(choice)).join();
    }

    @Command(description = "Leave a tournament. After its start, that forfeits your games and is for good.")
    void withdraw(@Mixin TournamentChoice choice, @Mixin Consent consent) {
        new Entering(open(choice)).withdraw(consent);
    }

    @Command(description = "Play each of your games in turn, to the end. Joins first, if need be.")
    void play(@Mixin TournamentChoice choice) {
        new Entering(open(choice).live()).play();
    }

    @Command(description = "Make a player and a token for each name in a class list, and enter them.")
    void enrol(
            @Mixin TournamentChoice choice,
            @Parameters(
                            index = "1",
                            paramLabel = "FILE",
                            description = "The class list as CSV, with a row for each player.")
                    Path file,
            @Mixin Enrolment enrolment) {
        Venue venue = open(choice);
        enrolment.enrol(file, venue.reads(), venue.credentials()::admin);
    }

    @Command(description = "Close the entries and start the first round.")
    void start(@Mixin TournamentChoice choice, @Mixin Organising organiser) {
        organiser.startRound(open(choice), "/start");
    }

    @Command(description = "Start the next round of a tournament whose pace is manual.")
    void next(@Mixin TournamentChoice choice, @Mixin Organising organiser) {
        organiser.startRound(open(choice), "/next");
    }

    @Command(description = "Take a player out, for good. After the start, that forfeits their games.")
    void remove(
            @Mixin TournamentChoice choice,
            @Parameters(index = "1", paramLabel = "PLAYER", description = "Their name or id.") String player,
            @Mixin Organising organiser,
            @Mixin Consent consent) {
        organiser.remove(open(choice), Names.given(player), consent);
    }

    @Command(description = "Call a tournament off, with its open games. Its table stays as it is.")
    void cancel(@Mixin TournamentChoice choice, @Mixin Organising organiser, @Mixin Consent consent) {
        organiser.cancel(open(choice), consent);
    }

    @Command(description = "Show each result as it comes and the table after each round, to the end.")
    void follow(@Mixin TournamentChoice choice) {
        new Bulletin(open(choice).live()).follow();
    }

    @Command(description = "Show the table.")
    void standings(@Mixin TournamentChoice choice, @Mixin StandingsOptions options) {
        options.print(open(choice));
    }

    private Venue open(TournamentChoice choice) {
        TournamentAddress address = choice.address();
        Credentials credentials = new Credentials(client, client.connect(address.server()), choice.name(), dataFolder);
        return new Venue(credentials, new TournamentReads(credentials.reads(), address.id()));
    }
}
