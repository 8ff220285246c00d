package dev.noughts.cli.terminal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rows in columns that line up on the screen, whatever script they are in. */
public final class TextTable {
    private final List<List<Text>> rows = new ArrayList<>();
    private final List<Boolean> rightAligned = new ArrayList<>();

    /** A heading that starts with {@code >} aligns its column to the right. */
    public TextTable(List<String> headings) {
        headings.forEach(heading -> rightAligned.add(heading.startsWith(">")));
        add(
                TextStyle.FAINT,
                headings.stream().map(heading -> heading.replace(">", "")).toList());
    }

    public void add(TextStyle style, List<?> cells) {
        rows.add(cells.stream().map(cell -> Text.of(style, cell.toString())).toList());
    }

    public List<Text> lines() {
        int[] widths = new int[rightAligned.size()];
        for (List<Text> row : rows) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], row.get(column).width()));
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private Text line(List<Text> row, int[] widths) {
        Text line = Text.EMPTY;
        int gap = 0;
        for (int column = 0; column < widths.length; column++) {
            Text cell = row.get(column);
            int spare = widths[column] - cell.width();
            int before = rightAligned.get(column) ? spare : 0;
            if (cell.toString().isEmpty()) {
                gap += spare + 2;
            } else {
                line = line.plus(" ".repeat(gap + before)).plus(cell);
                gap = spare - before + 2;
            }
        }
        return line;
    }
}
