package dev.noughts.server.leaderboard;

import dev.noughts.keys.Scope;
import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.ReadWholeBoard;
import dev.noughts.server.security.Operator;
import dev.noughts.server.wire.Spool;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;

/** Sends a whole board. One that fits a page is an ordinary answer, so large downloads cannot shut it out. */
@Component
record CsvDownloads(Queries queries, Directory directory, Spool spool) {
    static final int LINES_PER_PAGE = 1000;

    void send(Ranking top, Ranking.Page first, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        LeaderboardCsv csv = new LeaderboardCsv(top.board(), maySeeExternalIds(), directory);
        ByteArrayOutputStream small = new ByteArrayOutputStream();
        if (first.next() == null) {
            csv.write(small, reader -> reader.accept(first));
        } else {
            spool.answer(request, file -> csv.write(file, reader -> queries.ask(new ReadWholeBoard(top, reader))));
        }
        // Only now, or a browser would save a refusal as the file.
        response.setContentType("text/csv;charset=utf-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(csv.fileName()).build().toString());
        small.writeTo(response.getOutputStream());
    }

    private static boolean maySeeExternalIds() {
        Authentication caller = SecurityContextHolder.getContext().getAuthentication();
        return caller != null
                && caller.getPrincipal() instanceof Operator operator
                && operator.scopes().contains(Scope.RESULTS);
    }
}
