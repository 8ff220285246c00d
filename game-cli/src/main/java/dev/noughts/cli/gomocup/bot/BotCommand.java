package dev.noughts.cli.gomocup.bot;

import static dev.noughts.cli.gomocup.Coordinates.IN_A_ROW;
import static java.util.Objects.requireNonNull;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.api.TournamentAddress;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.gomocup.engine.EngineFault;
import dev.noughts.cli.gomocup.engine.EnginePool;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.play.SettingsOptions;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.text.Words;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code noughts bot}. */
@Command(
        name = "bot",
        description = "Put a Gomocup engine on the server as a bot.",
        customSynopsis = "noughts bot --name NAME [OPTIONS] -- COMMAND...",
        footer = "%nThe bot accepts invitations to five in a row, and plays every game that is%n"
                + "arranged for it, until you stop it. docs/engines.md has more.")
public final class BotCommand extends ClientCommand implements Runnable {
    private static final Size USUAL_SIZE = new Size(15, 15, IN_A_ROW);
    private static final String TRIAL = "trial";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            order = 1,
            description = "The bot's name, registered the first time. Or put its token in NOUGHTS_TOKEN.")
    private @Nullable String name;

    @Option(
            names = "--tournament",
            paramLabel = "TOURNAMENT",
            order = 2,
            description = "Join the one of this id or address, play only its games, and end with it.")
    private @Nullable String tournament;

    @Option(names = "--anyone", order = 3, description = "Play one quick match against another bot, and end.")
    private boolean anyone;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            order = 4,
            description = "Play one game against the computer at this level, and end.")
    private @Nullable Level level;

    @Mixin
    private SettingsOptions settings = new SettingsOptions();

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Override
    public void run() {
        checkCombination();
        TournamentAddress address = tournament == null ? null : TournamentAddress.parse(tournament);
        Connection connection =
                client.connect(address == null ? null : address.server()).live();
        BotAccount account = new BotAccount(connection, name == null ? null : Names.given(name));
        try (EnginePool engines = engine.pool(shell().out())) {
            onLeaving(engines, () -> null);
            if (address != null) {
                playTournament(address, account, engines);
            } else if (anyone || level != null) {
                playOneGame(account, engines);
            } else {
                try {
                    tryEngine(engines, USUAL_SIZE);
                } catch (EngineFault.Unplayable onThatSize) {
                    // It speaks the protocol, and may play another.
                }
                shift(account, engines).playEveryGame();
            }
        }
    }

    private void checkCombination() {
        if (Stream.of(tournament != null, anyone, level != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new Misuse("--tournament, --anyone and --level each choose what to play. Give one of them.");
        }
        if (!anyone && level == null && !settings.fields().equals(new SettingsOptions().fields())) {
            throw new Misuse("A size, rule, clock or opening is for a game of the bot's own. Add --anyone or --level.");
        }
        var unused = engine.thinking();
    }

    /** Nobody is registered for a tournament that they cannot join or play. */
    private void playTournament(TournamentAddress address, BotAccount account, EnginePool engines) {
        var reads = new TournamentReads(
                new PublicReads(
                        account.connection(), () -> account.findOrRegister().token()),
                address.id());
        TournamentSnapshot cup = reads.now();
        if (!(cup.isOpen() && cup.organiser() != null) && account.find().isEmpty()) {
            throw new CliError("The bot is not in " + cup.name() + ", which takes no more players.");
        }
        tryEngine(engines, cup.size());
        shift(account, engines).playTournament(reads);
    }

    private void playOneGame(BotAccount account, EnginePool engines) {
        Map<String, Object> request = settings.fields();
        Size size = (Size) requireNonNull(request.get("size"));
        if (size.inARow() != IN_A_ROW) {
            throw new Misuse("A Gomocup engine plays five in a row. Give a --size such as " + USUAL_SIZE + ".");
        }
        request.putAll(
                level == null
                        ? Map.of("opponent", Map.of("type", "anyone"), "attended", true)
                        : Map.of("opponent", Map.of("type", "computer", "level", Words.of(level))));
        tryEngine(engines, size);
        shift(account, engines).playOneGame(request);
    }

    /** Before anything is registered. */
    private void tryEngine(EnginePool engines, Size size) {
        try {
            engines.prepare(
                    TRIAL,
                    Board.empty(new Rules(size), Mark.X),
                    engine.thinking().toStart(null));
            engines.release(TRIAL);
        } catch (EngineFault.Unplayable refusal) {
            throw refusal;
        } catch (EngineFault fault) {
            throw new CliError("Cannot use " + engine.program() + ". " + fault.getMessage(), fault);
        }
    }

    private BotShift shift(BotAccount account, EnginePool engines) {
        SignedInPlayer bot = account.findOrRegister();
        Connection connection = account.connection();
        BotPlayer player = new BotPlayer(connection, bot, engines, engine.thinking());
        onLeaving(engines, player::parting);
        return new BotShift(connection, bot, player, engine.games);
    }

    /** Also on a signal. */
    private void onLeaving(EnginePool engines, Supplier<@Nullable String> words) {
        shell().farewell().setAction(() -> {
            engines.close();
            return words.get();
        });
    }
}
