package dev.noughts.cli.tournament;

import static java.util.stream.Collectors.toSet;

import dev.noughts.cli.api.ListedPairing;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.api.TournamentSnapshot.Competitor;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a tournament as it goes. It compares states, so nothing is missed or told twice when a connection drops. */
final class Bulletin {
    // Bots end games faster than anyone reads, and each look at a large tournament is several requests.
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private final Venue venue;
    private final Screen out;
    private final Set<ListedPairing> told = new HashSet<>();
    private int roundsBegun;
    private int roundsEnded;

    Bulletin(Venue venue) {
        this.venue = venue;
        this.out = venue.shell().out();
    }

    void follow() {
        TournamentReads reads = venue.reads();
        TournamentSnapshot tournament = reads.now();
        venue.shell().farewell().set("To resume: " + venue.command("follow"));
        out.line(new TournamentReport(tournament).heading());
        if (tournament.isOpen()) {
            out.line(new TournamentReport(tournament).stage());
        }
        tellRounds(tournament);
        while (!tournament.isOver()) {
            Pause.of(BETWEEN_LOOKS);
            TournamentSnapshot next = reads.after(tournament);
            if (next.version() < tournament.version()) {
                out.warn("The server has lost the latest results. This is the tournament as it now stands.");
                roundsBegun = roundsEnded = 0;
                told.clear();
            }
            tellEntries(tournament, next);
            tellRounds(next);
            tournament = next;
        }
        new TournamentReport(tournament).printEnd(out, reads, null);
        venue.shell().farewell().set(null);
    }

    private void tellEntries(TournamentSnapshot before, TournamentSnapshot now) {
        onlyIn(now, before).forEach(player -> out.line(player.label() + " joins."));
        onlyIn(before, now).forEach(player -> out.line(player.label() + " leaves."));
    }

    private static Stream<Competitor> onlyIn(TournamentSnapshot one, TournamentSnapshot other) {
        Set<String> inOther = other.players().stream()
                .filter(player -> !player.withdrawn())
                .map(Competitor::id)
                .collect(toSet());
        return one.players().stream().filter(player -> !player.withdrawn() && !inOther.contains(player.id()));
    }

    private void tellRounds(TournamentSnapshot tournament) {
        TournamentReport report = new TournamentReport(tournament);
        int lastEnded = tournament.awaitsNext() ? tournament.round() : tournament.round() - 1;
        for (int round = roundsEnded + 1; round <= tournament.round(); round++) {
            if (round > roundsBegun) {
                roundsBegun = round;
                told.clear();
                out.blank();
                out.line(Text.of(TextStyle.STRONG, report.round(round)));
            }
            for (ListedPairing pairing : venue.reads().pairingsIn(round)) {
                if ((pairing.result() != null || pairing.isUnderWay()) && told.add(pairing)) {
                    out.line(Text.of("  ").plus(report.pairing(pairing)));
                }
            }
            if (round == lastEnded && !tournament.isOver()) {
                TournamentReport.printTable(out, venue.reads(), TournamentReport.LEADERS, null);
                if (tournament.awaitsNext()) {
                    out.line(report.stage());
                }
            }
        }
        roundsEnded = Math.max(roundsEnded, lastEnded);
    }
}
