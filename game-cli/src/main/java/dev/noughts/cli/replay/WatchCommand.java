package dev.noughts.cli.replay;

import dev.noughts.cli.api.Game;
import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.Lost;
import dev.noughts.cli.api.Queries;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.Remote;
import dev.noughts.cli.terminal.Shell;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code noughts watch}. */
@Command(name = "watch", description = "Follow a game live, to its end.")
public final class WatchCommand implements Runnable {
    private final Shell shell;
    private final Remote remote;

    @Parameters(paramLabel = "GAME", description = "The game's id, or the address of its page.")
    private String game = "";

    public WatchCommand(Shell shell, Remote remote) {
        this.shell = shell;
        this.remote = remote;
    }

    @Override
    public void run() {
        GameAddress address = GameAddress.parse(game);
        Queries queries = new Queries(remote.connect(address.server()));
        Game found = queries.game(address.id());
        while (true) {
            shell.onLeaving("To resume: noughts watch "
                    + remote.reference(queries.connection().server(), address.id()));
            try {
                follow(queries, found);
                shell.onLeaving(null);
                return;
            } catch (Lost lost) {
                found = lost.recover(shell);
            }
        }
    }

    private void follow(Queries queries, Game start) {
        Narrator narrator = new Narrator(shell.out(), List.of());
        EventLog past = eventsUpTo(start, 0, queries);
        past.events().forEach(event -> narrator.tell(past, event, false));
        narrator.conclude(past);
        narrator.drawBoard();
        Game told = start;
        while (!told.status().isOver()) {
            told = queries.after(told);
            EventLog news = eventsUpTo(told, narrator.version(), queries);
            news.events().forEach(event -> narrator.tell(news, event, true));
        }
    }

    /** No further than this state, since it is what the next one is compared with. */
    private static EventLog eventsUpTo(Game state, int after, Queries queries) {
        int wanted = state.version() - after;
        try {
            EventLog log = EventLog.from(queries.events(state.id(), after));
            if (log.events().size() < wanted) {
                queries.now(state);
            }
            return new EventLog(
                    log.game(),
                    log.players(),
                    log.events().stream().limit(wanted).toList());
        } catch (Refused refused) {
            // Throws if the cause is a loss.
            queries.now(state);
            throw refused;
        }
    }
}
