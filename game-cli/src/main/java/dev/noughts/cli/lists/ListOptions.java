package dev.noughts.cli.lists;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.json.JsonText;
import dev.noughts.cli.terminal.Shell;
import dev.noughts.cli.terminal.TextTable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that every list takes. */
final class ListOptions {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    @Option(names = "--limit", paramLabel = "N", order = 70, description = "How many rows, at most. Default: 20.")
    private int limit = 20;

    @Option(names = "--json", order = 71, description = "Print the API's JSON instead of a table.")
    private boolean json;

    int limit() {
        if (limit < 1) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(), "--limit must be 1 or more, not " + limit + ".");
        }
        return limit;
    }

    void print(Shell shell, Json list, String field, String whenEmpty, Function<List<Json>, TextTable> table) {
        if (json) {
            shell.out().json(JsonText.indented(list));
        } else if (list.list(field).isEmpty()) {
            shell.out().line(whenEmpty);
        } else {
            shell.out().lines(table.apply(list.list(field)).lines());
            if (list.has("next")) {
                shell.err().line("There are more. Raise --limit to see them.");
            }
        }
    }
}
