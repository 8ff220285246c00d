package dev.noughts.cli.replay;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.LostByServer;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.board.Commentary;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.identity.GameId;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code noughts watch}. */
@Command(name = "watch", description = "Follow a game live, to its end.")
public final class WatchCommand extends ClientCommand implements Runnable {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

    @Parameters(paramLabel = "GAME", description = "The game's id, or the address of its page.")
    private String game = "";

    @Option(
            names = "--rematches",
            description = "After the result, wait for a rematch and follow that too, until Ctrl-C.")
    private boolean rematches;

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        GameAddress address = GameAddress.parse(game);
        PublicReads reads =
                new LocalPlayers(shell(), client.connect(address.server()).live()).reads(who.name());
        GameSnapshot last = watch(reads, reads.game(address.id()));
        GameId followed = null;
        while (rematches && last.isFull()) {
            shell().notice("Waiting for a rematch...");
            followed = nextOffer(reads, last, followed);
            shell().out().blank();
            shell().out().line("A rematch:");
            GameSnapshot rematch = watch(reads, reads.game(followed));
            // An offer that nobody took may be followed by another.
            last = rematch.isFull() ? rematch : last;
        }
        GameId next = last.next();
        if (next != null) {
            shell().farewell().set("There is a rematch: " + command(reads, next));
        } else if (last.isFull() && shell().isInteractive()) {
            shell().farewell().set("To wait for a rematch: " + command(reads, last.id()) + " --rematches");
        }
    }

    /** The server does not hold a wait on a finished game, so this polls. */
    private static GameId nextOffer(PublicReads reads, GameSnapshot finished, @Nullable GameId followed) {
        while (true) {
            GameId next = reads.game(finished.id()).next();
            if (next != null && !next.equals(followed)) {
                return next;
            }
            Pause.of(BETWEEN_LOOKS);
        }
    }

    private String command(PublicReads reads, GameId id) {
        return "noughts watch " + client.reference(reads.connection().server(), id);
    }

    /** Returns the game as it ended. */
    private GameSnapshot watch(PublicReads reads, GameSnapshot start) {
        GameSnapshot found = start;
        while (true) {
            shell().farewell().set("To resume: " + command(reads, start.id()));
            try {
                GameSnapshot ended = follow(reads, found);
                shell().farewell().set(null);
                shell().out().lines(Commentary.aftermath(reads.rated(ended)));
                return ended;
            } catch (LostByServer lost) {
                found = lost.recover(shell());
            }
        }
    }

    private GameSnapshot follow(PublicReads reads, GameSnapshot start) {
        Narrator narrator = new Narrator(shell().out(), List.of());
        Transcript past = eventsUpTo(start, 0, reads);
        past.events().forEach(event -> narrator.tell(past, event, false));
        narrator.conclude(past);
        narrator.drawBoard();
        GameSnapshot told = start;
        while (!told.status().isOver()) {
            told = reads.after(told, null, unchanged -> {});
            Transcript news = eventsUpTo(told, narrator.version(), reads);
            news.events().forEach(event -> narrator.tell(news, event, true));
        }
        return told;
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
