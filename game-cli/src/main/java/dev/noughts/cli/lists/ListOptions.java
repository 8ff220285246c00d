package dev.noughts.cli.lists;

import dev.noughts.cli.json.ApiJson;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.TextTable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options that every list takes. */
public final class ListOptions {

    @Option(names = "--limit", paramLabel = "N", order = 70, description = "How many rows, at most. Default: 20.")
    private @Nullable Integer limit;

    @Option(names = "--json", order = 71, description = "Print the API's JSON instead of a table.")
    private boolean json;

    public int limit() {
        if (limit == null) {
            return 20;
        }
        if (limit < 1) {
            throw new Misuse("--limit must be 1 or more, not " + limit + ".");
        }
        return limit;
    }

    boolean isJson() {
        return json;
    }

    boolean isGiven() {
        return json || limit != null;
    }

    public void print(Shell shell, JsonNode list, String field, String whenEmpty, Function<JsonNode, TextTable> table) {
        if (json) {
            shell.out().json(ApiJson.indented(list));
        } else if (list.path(field).isEmpty()) {
            shell.out().line(whenEmpty);
        } else {
            shell.out().lines(table.apply(list.path(field)).lines());
            if (list.hasNonNull("next")) {
                shell.err().line("There are more. Raise --limit to see them.");
            }
        }
    }
}
