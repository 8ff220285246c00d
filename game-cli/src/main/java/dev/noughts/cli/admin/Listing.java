package dev.noughts.cli.admin;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Prints one of the admin routes' lists, as a table or as it came. */
final class Listing {
    @Option(names = "--json", description = "Print the API's JSON.")
    private boolean json;

    <T> void print(
            Shell shell,
            JsonNode answer,
            String field,
            Class<T> type,
            List<String> headings,
            Function<T, List<?>> row) {
        if (json) {
            shell.out().json(ApiJson.indented(answer));
        } else if (answer.path(field).isEmpty()) {
            shell.out().line("There are no " + field + ".");
        } else {
            TextTable table = new TextTable(headings);
            answer.path(field).forEach(item -> table.add(TextStyle.PLAIN, row.apply(bind(item, type))));
            shell.out().lines(table.lines());
        }
    }
}
