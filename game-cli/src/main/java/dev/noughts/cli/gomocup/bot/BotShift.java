package dev.noughts.cli.gomocup.bot;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.PlayerActions;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.tournament.TournamentStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of a bot: which games it plays, and when it ends. */
final class BotShift {
    private static final int SECONDS_FOR_LAST_RESULTS = 5;

    private final Connection connection;
    private final SignedInPlayer account;
    private final BotPlayer player;
    private final int mostAtOnce;
    private final BotAgenda agenda;

    BotShift(Connection connection, SignedInPlayer account, BotPlayer player, int mostAtOnce) {
        this.connection = connection;
        this.account = account;
        this.player = player;
        this.mostAtOnce = mostAtOnce;
        this.agenda = new BotAgenda(account.player(), mostAtOnce, System::nanoTime);
    }

    void playEveryGame() {
        say(account.player().label() + " is waiting for games at " + connection.server() + ". Ctrl-C stops it.");
        work(game -> !game.isGuestGame(), new CompletableFuture<>());
    }

    void playOneGame(Map<String, ?> request) {
        GameSnapshot started = start(request);
        if (started.isSeek()) {
            say(account.player().label() + " is waiting for another bot. Ctrl-C stops it.");
        }
        agenda.hear(started);
        work(game -> game.id().equals(started.id()), inBackground(agenda::awaitEnd));
    }

    void playTournament(TournamentReads reads) {
        String bot = account.player().id();
        TournamentSnapshot before = reads.now();
        if (!before.has(bot) && !before.isOut(bot)) {
            connection.send(ApiCall.command(reads.route("/join"), Map.of()).as(account.token()));
        }
        work(game -> reads.id().equals(game.tournament()), inBackground(() -> follow(reads)));
    }

    private GameSnapshot start(Map<String, ?> request) {
        try {
            return new PlayerActions(connection, account.token()).start(request);
        } catch (Refused refused) {
            GameId waiting = refused.game();
            if (waiting == null) {
                throw refused;
            }
            return account.reads(connection).game(waiting);
        }
    }

    private void follow(TournamentReads reads) {
        String bot = account.player().label();
        TournamentSnapshot tournament = reads.now();
        String page = connection.server().pageOf(reads.id());
        if (goesOn(tournament)) {
            say(bot + " is in " + tournament.name() + ", and is waiting for its games. Ctrl-C stops it.");
        }
        while (goesOn(tournament)) {
            try {
                tournament = reads.after(tournament);
            } catch (CliError failure) {
                BotFeed.endureOrRethrow(failure);
                if (failure instanceof Refused refused && refused.is(RefusalCode.NOT_FOUND)) {
                    throw refused;
                }
                Pause.of(BotFeed.BETWEEN_TRIES);
            }
        }
        inBackground(agenda::awaitEnd)
                .completeOnTimeout(null, SECONDS_FOR_LAST_RESULTS, SECONDS)
                .join();
        if (tournament.status() == TournamentStatus.FINISHED) {
            say(tournament.name() + " is over. The standings are at " + page);
        } else {
            say(
                    tournament.isOver()
                            ? tournament.name() + " was cancelled."
                            : bot + " is out of " + tournament.name() + ".");
        }
    }

    private boolean goesOn(TournamentSnapshot tournament) {
        return !tournament.isOver() && tournament.has(account.player().id());
    }

    /** Plays until the end comes, or any of its threads fails. */
    private void work(Predicate<GameSnapshot> wanted, CompletableFuture<?> end) {
        List<CompletableFuture<?>> threads = new ArrayList<>(List.of(end));
        threads.add(inBackground(new BotFeed(connection, account.token(), wanted, agenda)::follow));
        for (int seat = 0; seat < mostAtOnce; seat++) {
            threads.add(inBackground(this::attendToGames));
        }
        try {
            BackgroundWork.await(CompletableFuture.anyOf(threads.toArray(CompletableFuture<?>[]::new)));
        } finally {
            threads.forEach(thread -> thread.cancel(true));
        }
    }

    private void attendToGames() {
        while (true) {
            GameId game = agenda.take();
            agenda.giveBack(game, player.attend(game));
        }
    }

    private static CompletableFuture<@Nullable Void> inBackground(Runnable work) {
        return BackgroundWork.start("bot", () -> {
            work.run();
            return null;
        });
    }

    private void say(String news) {
        connection.shell().out().line(news);
    }
}
