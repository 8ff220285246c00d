package dev.noughts.cli.replay;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.api.GameAddress;
import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Lineup;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.record.Ending;
import dev.noughts.kernel.record.GameRecord;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.record.Reading;
import java.io.File;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What {@code GAME|FILE} turns out to name. */
public sealed interface GameSource {
    String STANDARD_INPUT = "-";

    /** Reads a file at once. Only a game's id or address leads to a server. */
    static GameSource open(Client client, String typed, @Nullable String playerName, Givens givens) {
        Screen err = client.shell().err();
        GameSource source;
        if (typed.equals(STANDARD_INPUT) || new File(typed).exists()) {
            source = SavedGames.read(typed, client.shell().in(), givens);
        } else {
            GameAddress address = GameAddress.find(typed)
                    .orElseThrow(() ->
                            new CliError("\"" + typed + "\" is not a file, a game's id or the address of its page."));
            LocalPlayers players = new LocalPlayers(client.shell(), client.connect(address.server()));
            source = new OnServer(players.reads(playerName), address.id());
        }
        boolean hasGaps = source instanceof Listed listed && listed.hasGaps();
        if (!hasGaps && (givens.size() != null || givens.rule() != null)) {
            err.line("The size and the rule are known, so --size and --rule are not used.");
        }
        return source;
    }

    default int count() {
        return 1;
    }

    /** The game with this number, from 1, as a record. */
    Reading read(int number);

    /** The last position of the game that {@code --game} picks, with the marks that its replay shows. */
    Board position(@Nullable Integer wanted, Screen err);

    /** The server that has the game, if one does. */
    default @Nullable ServerAddress server() {
        return null;
    }

    /** The value of {@code --game}, which is 1 if left out. */
    default int checked(@Nullable Integer wanted) {
        if (wanted != null && (wanted < 1 || wanted > count())) {
            throw new CliError("There is no game " + wanted + ". "
                    + (count() == 1 ? "There is only one, so leave --game out." : "Choose from 1 to " + count() + "."));
        }
        return wanted == null ? 1 : wanted;
    }

    /** A game that a server has. */
    record OnServer(PublicReads reads, GameId id) implements GameSource {
        @Override
        public Reading read(int number) {
            GameSnapshot game = reads.game(id);
            GameResult result = game.result();
            Ending ending = Ending.of(result == null ? null : result.winner(), game.status() == Status.DRAWN);
            return asRecord(game.board(), ending, game.players());
        }

        @Override
        public Board position(@Nullable Integer wanted, Screen err) {
            checked(wanted);
            return reads.game(id).board();
        }

        @Override
        public ServerAddress server() {
            return reads.connection().server();
        }
    }

    /** A game's saved events. */
    record Logged(Transcript log) implements GameSource {
        @Override
        public Reading read(int number) {
            GameState game = Narrator.check(log);
            return asRecord(
                    game.board(),
                    Ending.of(game.winner(), game.hasResult()),
                    log.commentary().players());
        }

        @Override
        public Board position(@Nullable Integer wanted, Screen err) {
            checked(wanted);
            return Narrator.check(log).board();
        }
    }

    /**
     * A file of records.
     *
     * @param hasGaps whether its format may leave the size or the rule open
     */
    record Listed(int count, IntFunction<Reading> reader, boolean hasGaps) implements GameSource {
        @Override
        public Reading read(int number) {
            return reader.apply(number);
        }

        @Override
        public Board position(@Nullable Integer wanted, Screen err) {
            return pick(wanted, err).board();
        }

        /** The game that {@code --game} picks, after whatever has to be said about it. */
        GameRecord pick(@Nullable Integer wanted, Screen err) {
            Reading reading = read(checked(wanted));
            if (wanted == null && count > 1) {
                err.line("This is the first of " + count + " games. --game N picks another.");
            }
            if (reading instanceof Reading.Opened opened) {
                opened.notes().forEach(err::line);
                return opened.game();
            }
            throw new CliError(((Reading.Broken) reading).problem());
        }
    }

    private static Reading asRecord(Board board, Ending ending, Lineup players) {
        List<String> notes = board.first() == Mark.X
                ? List.of()
                : List.of("O opened. In a record X does, so the marks are swapped.");
        return new Reading.Opened(
                1, new GameRecord(board, ending, name(players.x()), name(players.o())), notes, List.of());
    }

    private static @Nullable String name(@Nullable Participant player) {
        return player == null ? null : player.name();
    }
}
