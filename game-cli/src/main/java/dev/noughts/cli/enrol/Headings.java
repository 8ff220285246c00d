package dev.noughts.cli.enrol;

import dev.noughts.cli.enrol.Sheet.SheetRow;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that class lists put above their names, compared without case, accents, spaces or punctuation. */
final class Headings {
    private static final String FIRST = "(first|given|fore)names?|first|vorname|prenom|voornaam|nombre|nome|fornamn";
    private static final String LAST =
            "(last|family|sur)names?|last|nachname|familienname|nomdefamille|achternaam|apellidos?|cognome|efternamn";
    // Beside a column of first names, it is the last name.
    private static final String PLAIN = "names?|nom|naam|namn|navn";
    private static final String WHOLE = "(full|display|student|pupil|player|bot|team)s?names?|nomcomplet";
    private static final String OTHER =
            "students?|pupils?|players?|participants?|schuler(in)?|eleves?|(nick|user)names?";

    private Headings() {}

    /** The columns that make up a name, if this row is a header. */
    static List<Integer> namesIn(SheetRow row) {
        List<Integer> first = find(row, FIRST);
        List<Integer> whole = find(row, WHOLE);
        if (whole.isEmpty() && !first.isEmpty()) {
            return Stream.concat(first.stream(), find(row, LAST, PLAIN).stream())
                    .toList();
        }
        return find(row, WHOLE, PLAIN, OTHER, LAST);
    }

    /** The column with this heading, or none. */
    static List<Integer> named(SheetRow row, String heading) {
        return find(row, Pattern.quote(bare(heading)));
    }

    /** The first column that fits the first pattern that any fits, or none. */
    private static List<Integer> find(SheetRow row, String... patterns) {
        return Stream.of(patterns)
                .flatMap(pattern -> row.columns()
                        .filter(column -> bare(row.cell(column)).matches(pattern))
                        .boxed())
                .limit(1)
                .toList();
    }

    private static String bare(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
