package dev.noughts.cli.tournament;

import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.TournamentAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Which tournament a command is about, and who gives it. */
final class TournamentChoice {
    @Parameters(index = "0", paramLabel = "TOURNAMENT", description = "Its id, or the address of its page.")
    private String tournament = "";

    @Mixin
    private NameOption who = new NameOption();

    TournamentAddress address() {
        return TournamentAddress.parse(tournament);
    }

    @Nullable
    String name() {
        return who.name();
    }
}
