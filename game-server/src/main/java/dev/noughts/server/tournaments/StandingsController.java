package dev.noughts.server.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Placing;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.tournament.FindResults;
import dev.noughts.server.csv.RankedCsv;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** A tournament's table. */
@RestController
record StandingsController(Queries queries, Directory directory) {
    private static final List<String> COLUMNS = List.of("points", "tieBreak", "wins", "ties", "losses");

    record StandingsPage(
            List<PlacingJson> entries, @Nullable String next) {}

    record PlacingJson(
            int rank,
            Player player,
            double points,
            double tieBreak,
            int wins,
            int ties,
            int losses,
            boolean withdrawn) {}

    @GetMapping(Api.ROOT + "/tournaments/{id}/standings")
    @Nullable
    StandingsPage standings(@PathVariable String id, Parameters parameters, HttpServletResponse response)
            throws IOException {
        TournamentId tournament = Values.tournamentId(id);
        boolean csv = RankedCsv.isAskedFor(parameters, "cursor");
        FindResults.Results results = queries.ask(new FindResults(tournament));
        List<Placing> table = results.placings().get();
        if (!csv) {
            return page(table, new Cursors("standings/" + tournament), parameters);
        }
        RankedCsv.forCaller("standings " + results.state().terms().name(), COLUMNS, directory)
                .send(table.stream().map(StandingsController::line).toList(), response);
        return null;
    }

    private StandingsPage page(List<Placing> table, Cursors cursors, Parameters parameters) {
        long before =
                Math.max(0, cursors.read(parameters).map(Cursors.Place::key).orElse(0L));
        List<Placing> page =
                table.stream().skip(before).limit(parameters.limit()).toList();
        Map<PlayerId, Player> names =
                directory.current(page.stream().map(Placing::player).collect(toSet()));
        long shown = before + page.size();
        return new StandingsPage(
                page.stream()
                        .map(line -> new PlacingJson(
                                line.rank(),
                                requireNonNull(names.get(line.player())),
                                line.points(),
                                line.tieBreak(),
                                line.wins(),
                                line.ties(),
                                line.losses(),
                                line.withdrawn()))
                        .toList(),
                shown < table.size() ? cursors.write(shown, "") : null);
    }

    private static RankedCsv.Line line(Placing line) {
        return new RankedCsv.Line(
                line.rank(),
                line.player(),
                List.of(plain(line.points()), plain(line.tieBreak()), line.wins(), line.ties(), line.losses()));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
