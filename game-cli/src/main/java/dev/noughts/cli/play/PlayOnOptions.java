package dev.noughts.cli.play;

import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.replay.GameSource;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.record.Givens;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that start a game from a position in another. */
final class PlayOnOptions {
    @Option(
            names = "--from",
            paramLabel = "FILE|GAME",
            order = 15,
            description = "Play on from a record or a game, with its size and rule. You take the side to move, unless"
                    + " --mark says otherwise.")
    private @Nullable String source;

    @Option(
            names = "--move",
            paramLabel = "N",
            order = 16,
            description = "With --from: begin after its first N moves. Default: as late as possible.")
    private @Nullable Integer move;

    @Option(names = "--game", paramLabel = "N", order = 17, description = "With --from: which of the file's games.")
    private @Nullable Integer game;

    /** A position that can still be played, and the server of the game that it is from, if it has one. */
    record Departure(Board position, @Nullable ServerAddress server) {}

    /** Null without {@code --from}. */
    @Nullable
    Departure read(Client client, @Nullable String playerName, Givens givens) {
        if (source == null) {
            if (move != null || game != null) {
                throw new Misuse((move != null ? "--move" : "--game") + " goes with --from. Name a record or a game.");
            }
            return null;
        }
        if (source.equals(GameSource.STANDARD_INPUT)) {
            throw new Misuse("Your moves come from standard input, so the record cannot. Name a file.");
        }
        GameSource found = GameSource.open(client, source, playerName, givens);
        Board end = found.position(game, client.shell().err());
        int latest = end.moves().size() - (end.isOver() ? 1 : 0);
        if (move != null && (move < 0 || move > latest)) {
            String why = end.isOver() ? "Move " + (latest + 1) + " ends the game" : "The game has " + latest + " moves";
            throw new CliError(why + ", so choose --move from 0 to " + latest + ".");
        }
        Board position = Board.after(end.rules(), end.first(), end.moves().subList(0, move == null ? latest : move));
        return new Departure(position, found.server());
    }
}
