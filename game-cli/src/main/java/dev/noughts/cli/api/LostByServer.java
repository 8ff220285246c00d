package dev.noughts.cli.api;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Shell;
import org.jspecify.annotations.Nullable;

/** The server no longer has what it showed of a game, as after a backup was restored. */
public final class LostByServer extends CliError {
    private final transient @Nullable GameSnapshot remains;

    LostByServer(@Nullable GameSnapshot remains) {
        super(
                remains == null
                        ? "The server has lost this game. \"noughts play\" starts a new one."
                        : "The server has lost the last moves. This is the game as it now stands.");
        this.remains = remains;
    }

    /** Tells the user, and gives the game to go on with. Ends the command if there is none. */
    public GameSnapshot recover(Shell shell) {
        shell.farewell().set(null);
        if (remains == null) {
            throw this;
        }
        shell.out().warn(getMessage());
        return remains;
    }
}
