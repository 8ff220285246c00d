package dev.noughts.cli.replay;

import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.Queries;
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
        Narrator narrator = new Narrator(shell.out(), List.of());
        EventLog past = EventLog.from(queries.events(address.id(), 0));
        shell.onLeaving("To resume: noughts watch "
                + remote.reference(queries.connection().server(), address.id()));
        past.events().forEach(event -> narrator.tell(past, event, false));
        narrator.conclude(past);
        narrator.drawBoard();
        boolean over = narrator.isOver();
        while (!over) {
            over = queries.after(address.id(), narrator.version()).status().isOver();
            EventLog news = EventLog.from(queries.events(address.id(), narrator.version()));
            news.events().forEach(event -> narrator.tell(news, event, true));
            over |= narrator.isOver();
        }
        shell.onLeaving(null);
    }
}
