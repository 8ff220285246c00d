package dev.noughts.server.leaderboard;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.query.leaderboard.ListLeaders;
import dev.noughts.query.rating.ListRated;
import dev.noughts.query.rating.glicko.Rating;
import dev.noughts.query.season.ListSeasonLeaders;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Shelf;
import dev.noughts.query.standing.Standing;
import dev.noughts.query.standing.Tally;
import dev.noughts.query.tag.ListTagLeaders;
import dev.noughts.server.csv.RankedCsv;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The leaderboards. */
@RestController
record LeaderboardController(LeaderboardChoice choice, Queries queries, Directory directory, CsvDownloads downloads) {
    record Page(
            List<Entry> entries,
            @Nullable String previous,
            @Nullable String next) {}

    @JsonInclude(NON_NULL)
    record Entry(
            long rank,
            Player player,
            @JsonUnwrapped Tally tally,
            @Nullable Long rating,
            @Nullable Long deviation,
            @Nullable Boolean provisional) {}

    @GetMapping(Api.ROOT + "/leaderboard")
    @Nullable
    Page leaderboard(Parameters parameters, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        LeaderboardKey board = choice.read(parameters);
        if (!RankedCsv.isAskedFor(parameters, "around", "cursor")) {
            return page(board, parameters);
        }
        Ranking top = new Ranking(board, choice.among(parameters), null, null, CsvDownloads.LINES_PER_PAGE);
        downloads.send(top, queries.ask(query(top)), request, response);
        return null;
    }

    private Page page(LeaderboardKey board, Parameters parameters) {
        Cursors cursors = new Cursors(board.key());
        Ranking.Place beyond = cursors.read(parameters)
                .map(place -> new Ranking.Place(place.key(), new PlayerId(place.id()), place.back()))
                .orElse(null);
        // A cursor wins, so that a client can page on by adding one to the same address.
        String typed = beyond == null ? parameters.text("around").orElse(null) : null;
        PlayerId around = typed == null ? null : directory.withId(typed).playerId();

        Ranking ranking = new Ranking(board, choice.among(parameters), beyond, around, parameters.limit());
        Ranking.Page page = queries.ask(query(ranking));
        Map<PlayerId, Player> names = directory.current(
                page.entries().stream().map(entry -> entry.standing().player()).collect(Collectors.toSet()));
        return new Page(
                page.entries().stream().map(entry -> entry(entry, names)).toList(),
                cursor(page.previous(), cursors),
                cursor(page.next(), cursors));
    }

    private static Query<Ranking.Page> query(Ranking ranking) {
        LeaderboardKey board = ranking.board();
        if (board.shelf() == Shelf.FAIR) {
            return board.isOfSeason() ? new ListSeasonLeaders(ranking) : new ListTagLeaders(ranking);
        }
        return board.isRated() ? new ListRated(ranking) : new ListLeaders(ranking);
    }

    private static @Nullable String cursor(Ranking.@Nullable Place place, Cursors cursors) {
        return place == null
                ? null
                : cursors.write(new Cursors.Place(place.score(), place.player().value(), place.up()));
    }

    private static Entry entry(Ranking.Entry entry, Map<PlayerId, Player> names) {
        Standing standing = entry.standing();
        Rating rating = standing.rating();
        boolean rated = standing.board().isRated();
        return new Entry(
                entry.rank(),
                requireNonNull(names.get(standing.player())),
                standing.tally(),
                rated ? rating.shownValue() : null,
                rated ? rating.shownDeviation() : null,
                rated ? rating.isProvisional() : null);
    }
}
