package dev.noughts.cli.api;

import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.identity.GameId;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A game as a user names it: by its id, or by the address of its page, which also names the server. */
public record GameAddress(GameId id, @Nullable ServerAddress server) {
    private static final Pattern PAGE = pageUnder("games");

    /** Its groups are the server and the id. */
    static Pattern pageUnder(String folder) {
        return Pattern.compile("(.+?)/" + folder + "/([-\\p{XDigit}]{36})(/[a-z]*)*([?#].*)?");
    }

    public static Optional<GameAddress> find(String text) {
        Matcher page = PAGE.matcher(text.strip());
        if (page.matches()) {
            return GameId.parse(page.group(2)).map(id -> new GameAddress(id, ServerAddress.parse(page.group(1))));
        }
        return GameId.parse(text.strip()).map(id -> new GameAddress(id, null));
    }

    public static GameAddress parse(String text) {
        return find(text)
                .orElseThrow(() -> new CliError("\"" + text
                        + "\" is neither a game's id nor the address of its page. \"noughts games\" lists yours."));
    }
}
