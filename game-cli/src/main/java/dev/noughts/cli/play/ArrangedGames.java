package dev.noughts.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.account.SignedInPlayer;
import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.terminal.BackgroundWork;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Follows a player's stream behind the prompt, and tells them of each game that is arranged for them. */
final class ArrangedGames implements AutoCloseable {
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(2);

    private final Connection connection;
    private final SignedInPlayer account;
    private final Map<GameId, GameSnapshot> unfinished = new HashMap<>();
    private final Set<GameId> known = new HashSet<>();
    private GameSnapshot atHand;
    private CompletableFuture<GameSnapshot> awaited = CompletableFuture.failedFuture(new CancellationException());
    private volatile boolean closed;

    ArrangedGames(Connection connection, SignedInPlayer account, GameSnapshot atHand) {
        this.connection = connection;
        this.account = account;
        this.atHand = atHand;
        known.add(atHand.id());
        var unused = BackgroundWork.start("arranged-games", this::follow);
    }

    /** Of these games, the arranged one that the player would lose first. */
    static Optional<GameSnapshot> mostUrgent(Collection<GameSnapshot> games, Participant player) {
        return games.stream()
                .filter(GameSnapshot::arranged)
                .min(comparing((GameSnapshot game) -> !game.isTurnOf(player))
                        .thenComparing(game -> requireNonNullElse(game.deadline(), Instant.MAX)));
    }

    synchronized GameId atHand() {
        return atHand.id();
    }

    synchronized void sitAt(GameSnapshot game) {
        atHand = game;
        known.add(game.id());
    }

    /** The one to play next, apart from the game at hand. */
    synchronized Optional<GameSnapshot> other() {
        return mostUrgent(
                unfinished.values().stream()
                        .filter(game -> !game.id().equals(atHand.id()))
                        .toList(),
                account.player());
    }

    /** The same, once there is one. Until this is cancelled, the next to come is not announced. */
    synchronized CompletableFuture<GameSnapshot> next() {
        awaited = new CompletableFuture<>();
        other().ifPresent(awaited::complete);
        return awaited;
    }

    @Override
    public void close() {
        closed = true;
    }

    private @Nullable Void follow() {
        // Passive, because a stream that dies unnoticed would make the player count as connected for many minutes.
        ApiCall stream = ApiCall.get("/me/stream?passive=true").as(account.token());
        while (!closed) {
            try (var lines = new BufferedReader(new InputStreamReader(connection.download(stream), UTF_8))) {
                forgetAll();
                for (String line = lines.readLine(); line != null && !closed; line = lines.readLine()) {
                    GameSnapshot.onLine(line).ifPresent(this::hear);
                }
            } catch (IOException | CliError | JacksonException broken) {
                // The game at hand meets the same trouble with the connection or the token, and reports it.
            }
            Pause.of(BETWEEN_TRIES);
        }
        return null;
    }

    /** A stream opens with every unfinished game, but not with those that ended while there was none. */
    private synchronized void forgetAll() {
        unfinished.clear();
    }

    private synchronized void hear(GameSnapshot game) {
        Mark mine = game.markOf(account.player());
        if (!game.arranged() || mine == null || game.status() != Status.PLAYING) {
            unfinished.remove(game.id());
            return;
        }
        unfinished.put(game.id(), game);
        // A tournament's next game can be heard of before the end of its last, and needs no switching to.
        boolean follows = game.tournament() != null && game.tournament().equals(atHand.tournament());
        if (known.add(game.id()) && !awaited.complete(game) && !follows) {
            connection
                    .shell()
                    .notice("A game against " + game.seat(mine.other()).label()
                            + " has been arranged for you, and its clock runs. Type switch to play it.");
        }
    }
}
