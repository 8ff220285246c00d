package dev.noughts.command.tournament;

import static dev.noughts.kernel.refusal.RefusalCode.BANNED;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.command.bus.Commands;
import dev.noughts.command.limit.Quota;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.command.TournamentCommand;
import dev.noughts.kernel.tournament.command.TournamentCommand.CreateTournament;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.rules.Entries;
import dev.noughts.players.Bans;
import dev.noughts.players.Directory;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Introduces the {@link Tournament} aggregate to the bus, and finds the players of a new one. */
@Component
final class Tournaments implements Commands.Handlers {
    private static final int MOST_UNFINISHED = 100;
    private static final String TOO_MANY =
            "You have " + MOST_UNFINISHED + " unfinished tournaments, which is the limit. Finish or cancel some first.";

    private final Commands commands;
    private final Directory directory;
    private final Bans bans;
    private final Quota unfinished;

    Tournaments(Commands commands, TournamentSagas sagas, Directory directory, Bans bans) {
        this.commands = commands;
        this.directory = directory;
        this.bans = bans;
        // Tournaments are rare enough to be counted for each new one.
        this.unfinished = new Quota(MOST_UNFINISHED, 1, (organiser, patience) -> sagas.countOrganisedBy(organiser));
    }

    @Bean
    static AggregateType<Tournament> tournamentType() {
        return new AggregateType<>(
                Tournament.class,
                TournamentEvent.class,
                command -> ((TournamentCommand) command).tournament().value(),
                id -> new TournamentId(id).notFound(),
                tournament -> new TournamentOutcome(tournament.state(), false),
                tournament -> tournament.state().isOver());
    }

    @CommandHandler
    TournamentOutcome handle(RequestTournament request) throws Exception {
        PlayerId organiser = request.organiser();
        return organiser == null
                ? create(request)
                : (TournamentOutcome) unfinished.admit(organiser, TOO_MANY, () -> create(request));
    }

    private TournamentOutcome create(RequestTournament request) {
        TournamentId id = new TournamentId(UUID.randomUUID());
        return commands.send(
                new CreateTournament(id, request.organiser(), request.terms(), entrants(request)),
                TournamentOutcome.class);
    }

    private List<PlayerId> entrants(RequestTournament request) {
        Entries.requireRoom(request.terms().format(), request.players().size());
        List<PlayerId> entrants = new ArrayList<>();
        request.players().forEach(id -> entrants.add(directory.toBeSeated(Words.quote(id) + " in players", id)));
        bans.among(entrants).stream().findAny().ifPresent(banned -> {
            throw BANNED.because(banned + " in players is a player who is banned. Leave them out, or lift the ban.");
        });
        request.computers().forEach(level -> entrants.add(level.player()));
        return entrants;
    }
}
