package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.LostByServer;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.ServerOption;
import dev.noughts.cli.terminal.Shell;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code noughts watch}. */
@Command(name = "watch", description = "Follow a game live, to its end.")
public final class WatchCommand implements Runnable {
    private final Shell shell;
    private final ServerOption remote;

    @Parameters(paramLabel = "GAME", description = "The game's id, or the address of its page.")
    private String game = "";

    public WatchCommand(Shell shell, ServerOption remote) {
        this.shell = shell;
        this.remote = remote;
    }

    @Override
    public void run() {
        GameAddress address = GameAddress.parse(game);
        PublicReads queries = new PublicReads(remote.connect(address.server()));
        GameSnapshot found = queries.game(address.id());
        while (true) {
            shell.onLeaving("To resume: noughts watch "
                    + remote.reference(queries.connection().server(), address.id()));
            try {
                follow(queries, found);
                shell.onLeaving(null);
                return;
            } catch (LostByServer lost) {
                found = lost.recover(shell);
            }
        }
    }

    private void follow(PublicReads queries, GameSnapshot start) {
        Narrator narrator = new Narrator(shell.out(), List.of());
        Transcript past = eventsUpTo(start, 0, queries);
        past.events().forEach(event -> narrator.tell(past, event, false));
        narrator.conclude(past);
        narrator.drawBoard();
        GameSnapshot told = start;
        while (!told.status().isOver()) {
            told = queries.after(told);
            Transcript news = eventsUpTo(told, narrator.version(), queries);
            news.events().forEach(event -> narrator.tell(news, event, true));
        }
    }

    /** No further than this state, since it is what the next one is compared with. */
    private static Transcript eventsUpTo(GameSnapshot state, int after, PublicReads queries) {
        int wanted = state.version() - after;
        try {
            Transcript log = bind(queries.events(state.id(), after), Transcript.class);
            if (log.events().size() < wanted) {
                queries.now(state);
            }
            return new Transcript(log.events().stream().limit(wanted).toList(), log.gameId(), log.players());
        } catch (Refused refused) {
            // Throws if the cause is a loss.
            queries.now(state);
            throw refused;
        }
    }
}
