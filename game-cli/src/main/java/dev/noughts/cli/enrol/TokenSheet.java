package dev.noughts.cli.enrol;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.noughts.cli.account.Names;
import dev.noughts.cli.enrol.Sheet.SheetRow;
import dev.noughts.cli.files.PrivateFile;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.text.Cells;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The file of names and tokens to hand out. It is also all that one run knows of the last, so no row is ever dropped. */
final class TokenSheet {
    private static final List<String> HEADER = List.of("name", "token");

    private final Path file;
    // Whole, since a teacher may have added columns.
    private final List<List<String>> rows = new ArrayList<>();
    private final Map<String, List<String>> byName = new HashMap<>();

    TokenSheet(Path file) {
        this.file = file;
        List<SheetRow> saved = Files.exists(file) ? Sheet.read(file, UTF_8) : List.of();
        if (saved.isEmpty()) {
            rows.add(HEADER);
        } else if (!List.of(saved.get(0).cell(0), saved.get(0).cell(1)).equals(HEADER)) {
            throw new CliError(
                    file + " is not a file of tokens, whose columns are name and token. Choose another with --tokens.");
        }
        for (SheetRow row : saved) {
            List<String> cells = new ArrayList<>(row.cells());
            rows.add(cells);
            if (rows.size() > 1 && !row.cell(1).isEmpty()) {
                byName.put(Names.folded(row.cell(0)), cells);
            }
        }
    }

    Path file() {
        return file;
    }

    Optional<String> tokenOf(String name) {
        return Optional.ofNullable(byName.get(key(name))).map(row -> row.get(1).strip());
    }

    void put(String name, String token) {
        byName.computeIfAbsent(key(name), absent -> {
                    List<String> row = new ArrayList<>(List.of(Cells.asText(name), token));
                    rows.add(row);
                    return row;
                })
                .set(1, token);
    }

    /** Only for a token that the server has refused to register. */
    void remove(String name) {
        rows.remove(byName.remove(key(name)));
    }

    void save() {
        try {
            PrivateFile.write(file, out -> {
                Writer text = new OutputStreamWriter(out, UTF_8);
                // Without a byte-order mark, Excel reads the file in the machine's own code page.
                text.write('\uFEFF');
                CsvWriter csv = CsvWriter.builder().build(text);
                rows.forEach(csv::writeRecord);
                csv.flush();
            });
        } catch (IOException e) {
            throw CliError.cannot("save the tokens in", file, e);
        }
    }

    private static String key(String name) {
        return Names.folded(Cells.asText(name));
    }
}
