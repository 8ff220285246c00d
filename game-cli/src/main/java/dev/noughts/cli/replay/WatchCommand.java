package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.LostByServer;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Refused;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code noughts watch}. */
@Command(name = "watch", description = "Follow a game live, to its end.")
public final class WatchCommand extends ClientCommand implements Runnable {

    @Parameters(paramLabel = "GAME", description = "The game's id, or the address of its page.")
    private String game = "";

    @Override
    public void run() {
        GameAddress address = GameAddress.parse(game);
        PublicReads reads = new PublicReads(client.connect(address.server()));
        GameSnapshot found = reads.game(address.id());
        while (true) {
            shell().onLeaving("To resume: noughts watch "
                    + client.reference(reads.connection().server(), address.id()));
            try {
                follow(reads, found);
                shell().onLeaving(null);
                return;
            } catch (LostByServer lost) {
                found = lost.recover(shell());
            }
        }
    }

    private void follow(PublicReads reads, GameSnapshot start) {
        Narrator narrator = new Narrator(shell().out(), List.of());
        Transcript past = eventsUpTo(start, 0, reads);
        past.events().forEach(event -> narrator.tell(past, event, false));
        narrator.conclude(past);
        narrator.drawBoard();
        GameSnapshot told = start;
        while (!told.status().isOver()) {
            told = reads.after(told);
            Transcript news = eventsUpTo(told, narrator.version(), reads);
            news.events().forEach(event -> narrator.tell(news, event, true));
        }
    }

    /** No further than this state, since it is what the next one is compared with. */
    private static Transcript eventsUpTo(GameSnapshot state, int after, PublicReads reads) {
        int wanted = state.version() - after;
        try {
            Transcript log = bind(reads.events(state.id(), after), Transcript.class);
            if (log.events().size() < wanted) {
                reads.now(state);
            }
            return new Transcript(log.events().stream().limit(wanted).toList(), log.gameId(), log.players());
        } catch (Refused refused) {
            // Throws if the cause is a loss.
            reads.now(state);
            throw refused;
        }
    }
}
