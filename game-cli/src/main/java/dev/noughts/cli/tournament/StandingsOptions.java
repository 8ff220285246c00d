package dev.noughts.cli.tournament;

import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.board.TournamentReport;
import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.lists.CsvCopy;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.Screen;
import java.io.InputStream;
import java.util.Map;
import picocli.CommandLine.Option;

/** Prints a tournament's whole table, in the form that was asked for. */
final class StandingsOptions {
    @Option(
            names = "--csv",
            order = 1,
            description = "Print it as CSV. With NOUGHTS_ADMIN_TOKEN set, it has external ids.")
    private boolean csv;

    @Option(names = "--json", order = 2, description = "Print the API's JSON.")
    private boolean json;

    void print(Venue venue) {
        if (csv && json) {
            throw new Misuse("--csv and --json each choose the form. Give one of them.");
        }
        TournamentReads reads = venue.reads();
        Screen out = venue.shell().out();
        if (csv) {
            String key = venue.credentials().key().orElse(null);
            InputStream download = reads.reads().download(reads.route("/standings"), Map.of("format", "csv"), key);
            CsvCopy.print(download, key != null, venue.shell());
        } else if (json) {
            out.json(ApiJson.indented(reads.standings(Integer.MAX_VALUE)));
        } else {
            TournamentReport report = new TournamentReport(reads.now());
            out.line(report.heading());
            out.line(report.stage());
            TournamentReport.printTable(out, reads, Integer.MAX_VALUE, null);
        }
    }
}
