package dev.noughts.server.csv;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.text.Cells.asText;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.keys.Scope;
import dev.noughts.players.Directory;
import dev.noughts.players.Player;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** A ranking of players as a file for spreadsheets. Its own {@code columns} follow each player's rank, name and id. */
public record RankedCsv(String title, List<String> columns, boolean withExternalIds, Directory directory) {
    // Without it, Excel reads the file in the machine's own code page.
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private enum Format {
        JSON,
        CSV
    }

    /** The cells are numbers and flags, never a user's text. */
    public record Line(long rank, PlayerId player, List<?> cells) {}

    /** Whether the request says {@code format=csv}. It must then have none of these, which pick a page. */
    public static boolean isAskedFor(Parameters parameters, String... places) {
        if (parameters.word("format", Format.class).orElse(Format.JSON) == Format.JSON) {
            return false;
        }
        for (String place : places) {
            if (parameters.text(place).isPresent()) {
                throw INVALID_REQUEST.because(
                        place + " does not go with format=csv, which gives the whole board. Leave one out.");
            }
        }
        return true;
    }

    /** With external ids if whoever sent this request may see them. */
    public static RankedCsv forCaller(String title, List<String> columns, Directory directory) {
        Authentication caller = SecurityContextHolder.getContext().getAuthentication();
        boolean maySee = caller != null
                && caller.getPrincipal() instanceof Operator operator
                && operator.scopes().contains(Scope.RESULTS);
        return new RankedCsv(title, columns, maySee, directory);
    }

    /** Answers with a ranking that is small enough to be made in memory. */
    public void send(List<Line> lines, HttpServletResponse response) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        write(file, writer -> writer.accept(lines));
        offerAsFile(response);
        file.writeTo(response.getOutputStream());
    }

    /** Only once the file is made, or a browser would save a refusal in its place. */
    public void offerAsFile(HttpServletResponse response) {
        String name = String.join("-", title.split("[^A-Za-z0-9]+")) + ".csv";
        response.setContentType("text/csv;charset=utf-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(name).build().toString());
    }

    /** Writes the pages that {@code pages} hands to its argument, and leaves the stream open. */
    public void write(OutputStream out, Consumer<Consumer<List<Line>>> pages) throws IOException {
        Writer text = new OutputStreamWriter(out, UTF_8);
        text.write(BYTE_ORDER_MARK);
        CsvWriter csv = CsvWriter.builder().build(text);
        csv.writeRecord(row(List.of("rank", "name", "id"), columns, "externalId"));
        pages.accept(page -> write(page, csv));
        csv.flush();
    }

    private void write(List<Line> page, CsvWriter csv) {
        Set<PlayerId> ids = page.stream().map(Line::player).collect(toSet());
        Map<PlayerId, Player> players = directory.current(ids);
        Map<PlayerId, String> externalIds = withExternalIds ? directory.externalIds(ids) : Map.of();
        for (Line line : page) {
            PlayerId id = line.player();
            String name = asText(requireNonNull(players.get(id)).name());
            csv.writeRecord(
                    row(List.of(line.rank(), name, id), line.cells(), asText(externalIds.getOrDefault(id, ""))));
        }
    }

    private List<String> row(List<?> who, List<?> own, String externalId) {
        List<Object> cells = new ArrayList<>(who);
        cells.addAll(own);
        if (withExternalIds) {
            cells.add(externalId);
        }
        return cells.stream().map(Object::toString).toList();
    }
}
