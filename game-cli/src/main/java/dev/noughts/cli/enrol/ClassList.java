package dev.noughts.cli.enrol;

import static java.util.stream.Collectors.joining;

import dev.noughts.cli.enrol.Sheet.SheetRow;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.text.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The names in a class list.
 *
 * @param notes how the file was understood, for its owner to check
 */
record ClassList(List<Pupil> pupils, List<String> notes) {
    private static final int MOST_TITLE_ROWS = 10;
    // No address, number or id such as S1042.
    private static final Pattern LIKE_A_NAME = Pattern.compile("(?!.*(@|\\d{3}))\\p{L}.*");

    /** A name, and the line that it is on. */
    record Pupil(long line, String name) {}

    /** Each chosen column is a heading or a number from 1. With none, the header decides, or else the cells do. */
    static ClassList of(List<SheetRow> sheet, List<String> chosen) {
        // Some programs tell Excel their separator in a first line.
        List<SheetRow> rows =
                sheet.stream().filter(row -> !row.cell(0).matches("sep=.?")).toList();
        Optional<SheetRow> header = rows.stream()
                .limit(MOST_TITLE_ROWS)
                .filter(row -> isHeader(row, rows, chosen))
                .findFirst();
        List<SheetRow> body = header.map(top -> rows.stream()
                        .filter(row -> row.line() > top.line() && !row.cells().equals(top.cells()))
                        .toList())
                .orElse(rows);
        List<Integer> columns = chosen.isEmpty()
                ? header.map(Headings::namesIn).orElseGet(() -> List.of(likeliest(rows)))
                : chosen.stream().map(choice -> column(choice, header)).toList();

        List<Pupil> pupils = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        notes.add(header.map(top -> "The names are under " + describe(columns, column -> Words.quote(top.cell(column)))
                        + ", below line " + top.line() + ".")
                .orElseGet(() -> "The names are in column " + describe(columns, column -> Integer.toString(column + 1))
                        + ", with no header."));
        for (SheetRow row : body) {
            String name = columns.stream().map(row::cell).collect(joining(" ")).strip();
            if (name.isEmpty()) {
                notes.add("Line " + row.line() + " has no name, and is left out.");
                continue;
            }
            pupils.add(new Pupil(row.line(), Normalizer.normalize(name, Normalizer.Form.NFC)));
            // A spreadsheet quotes only its own separator, and a list of one column does not show which that is.
            if (header.filter(top -> top.cells().size() == 1 && row.cells().size() > 1)
                    .isPresent()) {
                notes.add("Line " + row.line() + " has more cells than the header, and is read as " + Words.quote(name)
                        + ". If that cuts the name short, put it in quotation marks.");
            }
        }
        return new ClassList(pupils, notes);
    }

    private static boolean isHeader(SheetRow row, List<SheetRow> rows, List<String> chosen) {
        List<String> headings =
                chosen.stream().filter(choice -> !isNumber(choice)).toList();
        if (!headings.isEmpty()) {
            return headings.stream()
                    .noneMatch(heading -> Headings.named(row, heading).isEmpty());
        }
        // A word that most rows have, such as the role "student", is no heading.
        return Headings.namesIn(row).stream()
                .anyMatch(column -> count(rows, column, row.cell(column)) <= Math.max(1, rows.size() / 2));
    }

    private static long count(List<SheetRow> rows, int column, String cell) {
        return rows.stream().filter(row -> row.cell(column).equals(cell)).count();
    }

    /** The first column in which most rows have a name of their own. */
    private static int likeliest(List<SheetRow> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return IntStream.range(0, width)
                .filter(column -> 2
                                * rows.stream()
                                        .map(row -> row.cell(column))
                                        .filter(LIKE_A_NAME.asMatchPredicate())
                                        .distinct()
                                        .count()
                        > rows.size())
                .findFirst()
                .orElse(0);
    }

    private static int column(String choice, Optional<SheetRow> header) {
        if (isNumber(choice)) {
            return Integer.parseInt(choice) - 1;
        }
        return header.map(top -> Headings.named(top, choice).get(0))
                .orElseThrow(() -> new CliError("The list has no header with " + Words.quote(choice)
                        + " in it. Give --column a heading, or a column's number from 1."));
    }

    private static boolean isNumber(String choice) {
        return choice.matches("[1-9]\\d{0,3}");
    }

    private static String describe(List<Integer> columns, Function<Integer, String> label) {
        return columns.stream().map(label).collect(joining(" and "));
    }
}
