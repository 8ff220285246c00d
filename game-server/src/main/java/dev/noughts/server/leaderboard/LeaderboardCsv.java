package dev.noughts.server.leaderboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.query.rating.glicko.Rating;
import dev.noughts.query.standing.LeaderboardKey;
import dev.noughts.query.standing.Ranking;
import dev.noughts.query.standing.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A leaderboard as a file for spreadsheets. */
record LeaderboardCsv(LeaderboardKey board, boolean withExternalIds, Directory directory) {
    // Without it, Excel reads the file in the machine's own code page.
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    // Where the list separator is a semicolon, one of those begins a cell too. The wink ;-) is no formula.
    private static final Pattern FORMULA = Pattern.compile("(^|;(?!-\\)))(?=[\\p{Z}\\p{Cf}\"]*[-=+@\\t\\r－＝＋＠])");

    String fileName() {
        return String.join("-", ("leaderboard:" + board.key()).split("[^A-Za-z0-9]+")) + ".csv";
    }

    /** Writes the pages that {@code pages} hands to its argument, and leaves the stream open. */
    void write(OutputStream out, Consumer<Consumer<Ranking.Page>> pages) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        text.write(BYTE_ORDER_MARK);
        CsvWriter csv = CsvWriter.builder().build(text);
        csv.writeRecord(row(
                List.of("rank", "name", "id", "wins", "ties", "losses"),
                List.of("rating", "deviation", "provisional"),
                "externalId"));
        pages.accept(page -> write(page, csv));
        csv.flush();
    }

    private void write(Ranking.Page page, CsvWriter csv) {
        Set<PlayerId> ids =
                page.entries().stream().map(entry -> entry.standing().player()).collect(toSet());
        Map<PlayerId, Player> players = directory.current(ids);
        Map<PlayerId, String> externalIds = withExternalIds ? directory.externalIds(ids) : Map.of();
        for (Ranking.Entry entry : page.entries()) {
            PlayerId id = entry.standing().player();
            Tally tally = entry.standing().tally();
            Rating rating = entry.standing().rating();
            String name = asText(requireNonNull(players.get(id)).name());
            csv.writeRecord(row(
                    List.of(entry.rank(), name, id, tally.wins(), tally.ties(), tally.losses()),
                    List.of(rating.shownValue(), rating.shownDeviation(), rating.isProvisional()),
                    asText(externalIds.getOrDefault(id, ""))));
        }
    }

    private List<String> row(List<?> ofEveryBoard, List<?> ofRatings, String externalId) {
        List<Object> cells = new ArrayList<>(ofEveryBoard);
        if (board.isRated()) {
            cells.addAll(ofRatings);
        }
        if (withExternalIds) {
            cells.add(externalId);
        }
        return cells.stream().map(Object::toString).toList();
    }

    /** To a spreadsheet, what follows an apostrophe is text. */
    private static String asText(String typed) {
        return FORMULA.matcher(typed).replaceAll("$1'");
    }
}
