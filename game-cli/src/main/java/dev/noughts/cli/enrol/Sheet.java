package dev.noughts.cli.enrol;

import static java.util.Comparator.comparingLong;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.noughts.cli.terminal.CliError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A CSV file as a spreadsheet saves it. */
final class Sheet {
    private static final int LARGEST_FILE = 4 << 20;
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
    private static final String HOW_TO_SAVE = "In your spreadsheet, choose Save As, and the type \"CSV UTF-8\".";

    /** A row, and the line of the file that it starts on. */
    record SheetRow(long line, List<String> cells) {
        /** With its spaces tidied, and empty beyond the row's end. */
        String cell(int column) {
            return column < cells.size()
                    ? SPACE.matcher(cells.get(column)).replaceAll(" ").strip()
                    : "";
        }

        IntStream columns() {
            return IntStream.range(0, cells.size());
        }

        boolean isBlank() {
            return columns().allMatch(column -> cell(column).isEmpty());
        }
    }

    private Sheet() {}

    /**
     * The rows that have anything in them.
     *
     * @param encoding applies unless a byte-order mark names another. It is not guessed: a few names are too little to
     *     tell Iñaki from Ińaki by
     */
    static List<SheetRow> read(Path file, Charset encoding) {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(LARGEST_FILE + 1);
        } catch (IOException e) {
            throw CliError.cannot("read", file, e);
        }
        if (bytes.length > LARGEST_FILE) {
            throw new CliError(file + " is larger than 4 MB, which no class list is. " + HOW_TO_SAVE);
        }
        // Of separators that do equally well, the first is the least likely to be part of a name.
        List<SheetRow> rows = Stream.of('\t', ';', ',')
                .flatMap(separator -> parse(bytes, encoding, separator).stream())
                .max(comparingLong(Sheet::rowsWithColumns))
                .orElseThrow(() -> new CliError(file
                        + " is not CSV: it is another kind of file, or has a stray quotation mark. " + HOW_TO_SAVE));
        if (rows.stream().anyMatch(row -> has(row, "\0"))) {
            throw new CliError(file + " is not CSV, but a workbook or another kind of file. " + HOW_TO_SAVE);
        }
        for (SheetRow row : rows) {
            if (has(row, "\uFFFD")) {
                throw new CliError("Line " + row.line() + " of " + file + " has letters that are not " + encoding + ". "
                        + HOW_TO_SAVE + " Or name its encoding, as in --encoding windows-1252.");
            }
        }
        return rows;
    }

    /** Empty if the quotes do not fit this separator. */
    private static Optional<List<SheetRow>> parse(byte[] bytes, Charset encoding, char separator) {
        try {
            return Optional.of(CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(true)
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(new ByteArrayInputStream(bytes), encoding)
                    .stream()
                    .map(record -> new SheetRow(record.getStartingLineNumber(), record.getFields()))
                    .filter(row -> !row.isBlank())
                    .toList());
        } catch (CsvParseException misfit) {
            return Optional.empty();
        }
    }

    /** A spreadsheet puts no space after a separator, so "Lovelace, Ada" is one cell. "Name, Class" is two. */
    private static long rowsWithColumns(List<SheetRow> rows) {
        return rows.stream()
                .filter(row -> row.cells().size() > 1)
                .filter(row -> !row.cells().get(1).startsWith(" ")
                        || !Headings.namesIn(row).isEmpty())
                .count();
    }

    private static boolean has(SheetRow row, String character) {
        return row.cells().stream().anyMatch(cell -> cell.contains(character));
    }
}
