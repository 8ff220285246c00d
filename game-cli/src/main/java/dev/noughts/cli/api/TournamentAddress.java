package dev.noughts.cli.api;

import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.identity.TournamentId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tournament as a user names it: by its id, or by the address of its page, which also names the server. */
public record TournamentAddress(TournamentId id, @Nullable ServerAddress server) {
    private static final Pattern PAGE = GameAddress.pageUnder("tournaments");

    public static TournamentAddress parse(String text) {
        Matcher page = PAGE.matcher(text.strip());
        boolean isPage = page.matches();
        return TournamentId.parse(isPage ? page.group(2) : text.strip())
                .map(id -> new TournamentAddress(id, isPage ? ServerAddress.parse(page.group(1)) : null))
                .orElseThrow(
                        () -> new CliError(
                                "\"" + text
                                        + "\" is neither a tournament's id nor the address of its page. \"noughts tournament list\" lists them."));
    }
}
