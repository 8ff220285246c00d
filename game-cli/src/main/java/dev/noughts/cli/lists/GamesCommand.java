package dev.noughts.cli.lists;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.LocalPlayers;
import dev.noughts.cli.account.NameOption;
import dev.noughts.cli.account.Names;
import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameResult;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PointsWon;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.ClientCommand;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.SignInLapsed;
import dev.noughts.cli.terminal.LocalTimes;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** {@code noughts games}. */
@Command(name = "games", description = "List your games and invitations, newest first.")
public final class GamesCommand extends ClientCommand implements Runnable {

    @Option(
            names = "--status",
            paramLabel = "STATUS",
            order = 1,
            description = "Only those that are waiting, playing, won, drawn or aborted.")
    private @Nullable Status status;

    @Option(names = "--player", paramLabel = "NAME", order = 2, description = "Another player's games.")
    private @Nullable String other;

    @Option(names = "--all", order = 3, description = "Everyone's games. The default until you have played.")
    private boolean all;

    @Mixin
    private ListOptions options = new ListOptions();

    @Mixin
    private NameOption who = new NameOption();

    @Override
    public void run() {
        if (all && other != null) {
            throw new Misuse("--all and --player each choose whose games to list. Give one of them.");
        }
        int limit = options.limit();
        Connection connection = client.connect();
        LocalPlayers accounts = new LocalPlayers(shell(), connection);
        PublicReads reads = accounts.reads(who.name());
        SignedInPlayer account = account(accounts);
        Map<String, String> query = new LinkedHashMap<>();
        if (other != null) {
            query.put("player", reads.playerNamed(Names.given(other)).id());
        } else if (account != null && !all) {
            query.put("player", account.player().id());
        } else if (!all && accounts.hasSaved()) {
            shell().err().line("The server no longer accepts your saved token, so these are everyone's games.");
        }
        if (status != null) {
            query.put("status", Words.of(status));
        }
        JsonNode games = reads.list("/games", "games", query, limit, account == null ? null : account.token());
        options.print(
                shell(), games, "games", "No games.", found -> table(found, account == null ? null : account.player()));
    }

    private @Nullable SignedInPlayer account(LocalPlayers accounts) {
        try {
            return who.name() == null ? accounts.find(null).orElse(null) : accounts.require(who.name());
        } catch (SignInLapsed lapsed) {
            if (all || other != null) {
                return null;
            }
            throw lapsed;
        }
    }

    private static TextTable table(JsonNode games, @Nullable Participant me) {
        boolean anyRated = games.valueStream().anyMatch(game -> game.hasNonNull("ratingChanges"));
        TextTable table =
                new TextTable(List.of("Game", "Started", "Size", "X", "O", "State", anyRated ? "Rating" : ""));
        for (JsonNode json : games) {
            GameSnapshot game = bind(json, GameSnapshot.class);
            boolean needsMe = me != null && !game.status().isOver() && me.is(game.awaited());
            String state = !needsMe ? state(game) : game.turn() == null ? "invites you" : "your move";
            state += (game.tournament() != null ? " (tournament)" : game.arranged() ? " (arranged)" : "")
                    + (game.voided() ? " (voided)" : "");
            String started = LocalTimes.of(game.startedAt());
            PointsWon points = game.ratingChanges();
            String rating = points == null ? "" : points.by("X", "O");
            table.add(
                    needsMe ? TextStyle.STRONG : TextStyle.PLAIN,
                    List.of(game.id(), started, game.rules(), seat(game, Mark.X), seat(game, Mark.O), state, rating));
        }
        return table;
    }

    private static String seat(GameSnapshot game, Mark mark) {
        Participant player = game.players().at(mark) != null ? game.seat(mark) : game.invited();
        return player == null ? "-" : player.label();
    }

    private static String state(GameSnapshot game) {
        GameResult result = game.result();
        if (result == null) {
            return game.turn() == null ? Words.of(game.status()) : game.turn() + " to move";
        }
        if (result.winner() == null) {
            return result.isTie() ? "tie" : Words.of(result.reason());
        }
        String how = game.forfeit() ? "forfeit" : Words.of(result.reason());
        return result.winner() + " won" + (result.reason() == Reason.LINE ? "" : " by " + how);
    }
}
