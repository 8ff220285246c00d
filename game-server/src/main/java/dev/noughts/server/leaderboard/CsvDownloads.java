package dev.noughts.server.leaderboard;

import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.rating.glicko.Rating;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.ReadWholeBoard;
import dev.noughts.query.standing.Tally;
import dev.noughts.server.csv.RankedCsv;
import dev.noughts.server.wire.Spool;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Sends a whole board. One that fits a page is an ordinary answer, so large downloads cannot shut it out. */
@Component
record CsvDownloads(Queries queries, Directory directory, Spool spool) {
    static final int LINES_PER_PAGE = 1000;

    void send(Ranking top, Ranking.Page first, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        boolean rated = top.board().isRated();
        List<String> columns = new ArrayList<>(List.of("wins", "ties", "losses"));
        if (rated) {
            columns.addAll(List.of("rating", "deviation", "provisional"));
        }
        RankedCsv csv = RankedCsv.forCaller("leaderboard:" + top.board().key(), columns, directory);
        if (first.next() == null) {
            csv.send(lines(first, rated), response);
        } else {
            spool.answer(
                    request,
                    file -> csv.write(
                            file,
                            writer -> queries.ask(new ReadWholeBoard(top, page -> writer.accept(lines(page, rated))))));
            csv.offerAsFile(response);
        }
    }

    private static List<RankedCsv.Line> lines(Ranking.Page page, boolean rated) {
        return page.entries().stream()
                .map(entry -> {
                    Tally tally = entry.standing().tally();
                    Rating rating = entry.standing().rating();
                    List<Object> cells = new ArrayList<>(List.of(tally.wins(), tally.ties(), tally.losses()));
                    if (rated) {
                        cells.addAll(List.of(rating.shownValue(), rating.shownDeviation(), rating.isProvisional()));
                    }
                    return new RankedCsv.Line(entry.rank(), entry.standing().player(), cells);
                })
                .toList();
    }
}
