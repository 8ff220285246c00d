package dev.noughts.cli.enrol;

import static dev.noughts.cli.admin.AdminConnection.count;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.admin.AdminConnection;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.enrol.ClassList.Pupil;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Consent;
import dev.noughts.cli.terminal.ProgressBar;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.rules.Entries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Checks a whole class against a tournament and its server, and only then makes and enters its players. */
final class Intake {
    private final TournamentReads reads;
    private final Connection connection;
    private final Shell shell;
    private final TournamentSnapshot tournament;
    private final TokenSheet tokens;

    private final Registrar registrar;
    private final boolean bots;
    private final List<Pupil> newcomers = new ArrayList<>();
    private final List<Pupil> toEnter = new ArrayList<>();

    Intake(TournamentReads reads, TokenSheet tokens, Supplier<AdminConnection> admin, boolean bots) {
        this.reads = reads;
        this.connection = reads.reads().connection();
        this.shell = connection.shell();
        this.tournament = reads.now();
        this.tokens = tokens;

        this.registrar = new Registrar(reads.reads(), tokens, admin);
        this.bots = bots;
    }

    /** Shows what would be done, or ends the command with everything that stands in the way. */
    void check(List<Pupil> pupils) {
        requireRoom(pupils.size());
        Map<String, Pupil> seen = new HashMap<>();
        List<String> problems = new ArrayList<>();
        TextTable plan = new TextTable(List.of("Player", ""));
        for (Pupil pupil : pupils) {
            Pupil namesake = seen.putIfAbsent(Names.folded(pupil.name()), pupil);
            if (namesake != null) {
                problems.add(problem(pupil, "Line " + namesake.line() + " has that name too. Make them differ."));
                continue;
            }
            Participant known = registrar.find(pupil.name()).orElse(null);
            if (known == null) {
                registrar.objection(pupil.name()).ifPresent(why -> problems.add(problem(pupil, why)));
                newcomers.add(pupil);
            }
            boolean isIn = known != null && tournament.has(known.id());
            if (!isIn) {
                toEnter.add(pupil);
            }
            plan.add(
                    TextStyle.PLAIN,
                    known == null
                            ? List.of(pupil.name(), bots ? "new bot" : "new")
                            : List.of(known.label(), isIn ? "entered already" : "has a token"));
        }
        if (!toEnter.isEmpty()) {
            requireEntries();
        }
        stopFor(
                problems,
                "Nothing was made. Change the list, and run this again. If you have enrolled these players"
                        + " before, name the file of their tokens with --tokens.");
        shell.out().lines(plan.lines());
    }

    void admit(Consent consent) {
        if (!toEnter.isEmpty()) {

            consent.require(shell, "Enter " + count(toEnter.size(), "player") + " in " + tournament.name() + "?");
            registrar.reserve(newcomers.stream().map(Pupil::name).toList());
            shell.farewell()
                    .set("Not everyone is entered yet. Keep " + tokens.file() + ", and run this again to finish.");
            List<String> problems = enterAll();
            shell.farewell().set(null);
            stopFor(
                    problems,
                    "Everyone else is entered, and their tokens are in " + tokens.file()
                            + ". Change the list, and run this again.");
        }
        shell.out()
                .line("Made " + count(newcomers.size(), bots ? "bot" : "player") + " and entered " + toEnter.size()
                        + " in " + tournament.name() + ".");
        shell.out().line("The tokens are in " + tokens.file() + ". Give each player only their own.");
    }

    /** Returns what could not be foreseen, such as a name that looks like another's, or a player who was removed. */
    private List<String> enterAll() {
        List<String> problems = new ArrayList<>();
        try (ProgressBar progress = shell.progress("Enrolling")) {
            for (int done = 0; done < toEnter.size(); done++) {
                progress.update(done, toEnter.size());
                Pupil pupil = toEnter.get(done);
                enter(pupil).ifPresent(why -> problems.add(problem(pupil, why)));
            }
        }
        return problems;
    }

    /** Returns why not, if the server refuses this one player. */
    private Optional<String> enter(Pupil pupil) {
        boolean made = !newcomers.contains(pupil);
        try {
            if (!made) {
                Participant player = registrar.make(pupil.name(), bots);
                made = true;
                if (!Names.same(player.name(), pupil.name())) {
                    shell.notice(problem(pupil, "That name was not free, so they play as " + player.name() + "."));
                }
            }
            String token = tokens.tokenOf(pupil.name()).orElseThrow();
            connection.send(ApiCall.command(reads.route("/join"), Map.of()).as(token));
            return Optional.empty();
        } catch (Refused refused) {
            if (made && refused.is(RefusalCode.FORBIDDEN)) {
                return Optional.of("They were removed from this tournament, and cannot enter again.");
            }
            refused.rethrowUnless(RefusalCode.NAME_TAKEN, RefusalCode.BANNED, RefusalCode.ALREADY_SEATED);
            return refused.is(RefusalCode.ALREADY_SEATED) ? Optional.empty() : Optional.of(refused.getMessage());
        }
    }

    private void requireEntries() {
        if (tournament.organiser() == null) {
            throw new CliError(
                    "Nobody can be added to a tournament whose players were chosen for it. Create one without --players.");
        }
        if (!tournament.isOpen()) {
            throw new CliError("It is too late to enter anyone. " + new TournamentReport(tournament).stage());
        }
        requireRoom(tournament.players().size() + toEnter.size());
    }

    private void requireRoom(int players) {
        try {
            Entries.requireRoom(tournament.format(), players);
        } catch (Refusal full) {
            throw new CliError(full.detail() + " This list would make " + players + ". Nothing was made.", full);
        }
    }

    private void stopFor(List<String> problems, String advice) {
        if (!problems.isEmpty()) {
            problems.forEach(shell.err()::line);
            throw new CliError(advice);
        }
    }

    private static String problem(Pupil pupil, String why) {
        return "Line " + pupil.line() + ", " + Words.quote(pupil.name()) + ": " + why;
    }
}
