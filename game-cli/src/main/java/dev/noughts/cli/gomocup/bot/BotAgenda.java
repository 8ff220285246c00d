package dev.noughts.cli.gomocup.bot;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Which of the bot's games needs a look next. It only points: whoever takes a game reads it afresh. */
final class BotAgenda {
    /** A game in which nothing has happened for this long keeps no invitation waiting. */
    private static final Duration DORMANT_AFTER = Duration.ofMinutes(5);

    private static final long MILLIS_BETWEEN_LOOKS = 1000;

    private final Participant bot;
    private final int mostAtOnce;
    private final LongSupplier nanoTime;
    private final Map<GameId, Entry> entries = new LinkedHashMap<>();

    BotAgenda(Participant bot, int mostAtOnce, LongSupplier nanoTime) {
        this.bot = bot;
        this.mostAtOnce = mostAtOnce;
        this.nanoTime = nanoTime;
    }

    private final class Entry {
        GameSnapshot game;
        long changedAt = nanoTime.getAsLong();
        boolean due = true;
        boolean inHand;
        boolean admitted;
        boolean finished;

        Entry(GameSnapshot game) {
            this.game = game;
        }

        boolean waitsForRoom() {
            return !admitted && game.status() == Status.WAITING;
        }

        boolean takesRoom() {
            return !finished && !waitsForRoom() && nanoTime.getAsLong() - changedAt < DORMANT_AFTER.toNanos();
        }
    }

    synchronized void hear(GameSnapshot game) {
        Entry entry = entries.get(game.id());
        if (entry == null && !game.status().isOver()) {
            entries.put(game.id(), new Entry(game));
        } else if (entry != null && entry.game.version() != game.version()) {
            entry.due |= game.turn() == null || game.isTurnOf(bot) || entry.game.status() == Status.WAITING;
            entry.changedAt = nanoTime.getAsLong();
            entry.game = game;
        }
        tidy();
    }

    /** For when news may have been missed. */
    synchronized void doubtAll() {
        entries.values().removeIf(entry -> entry.finished);
        entries.values().forEach(entry -> entry.due = true);
        notifyAll();
    }

    /** The game whose time runs out first, of those that are due. Nobody else gets it until it is given back. */
    synchronized Optional<GameId> poll() {
        boolean hasRoom = entries.values().stream().filter(Entry::takesRoom).count() < mostAtOnce;
        Optional<Entry> next = entries.values().stream()
                .filter(entry -> entry.due && !entry.inHand && !entry.finished && (hasRoom || !entry.waitsForRoom()))
                .min(comparing(entry -> requireNonNullElse(entry.game.deadline(), Instant.MAX)));
        next.ifPresent(entry -> {
            if (entry.waitsForRoom()) {
                entry.changedAt = nanoTime.getAsLong();
            }
            entry.due = false;
            entry.inHand = true;
            entry.admitted = true;
        });
        return next.map(entry -> entry.game.id());
    }

    /** The same, once there is one. */
    synchronized GameId take() {
        Optional<GameId> next = poll();
        while (next.isEmpty()) {
            await();
            next = poll();
        }
        return next.get();
    }

    synchronized void giveBack(GameId game, BotPlayer.Progress progress) {
        Entry entry = entries.get(game);
        if (entry != null) {
            entry.inHand = false;
            entry.due |= progress == BotPlayer.Progress.TRY_AGAIN;
            entry.finished = progress == BotPlayer.Progress.FINISHED;
        }
        tidy();
    }

    /** Returns once no game is unfinished. */
    synchronized void awaitEnd() {
        while (!entries.values().stream().allMatch(entry -> entry.finished)) {
            await();
        }
    }

    /** A finished game is kept until its end has been heard too, or older news of it would bring it back. */
    private void tidy() {
        entries.values().removeIf(entry -> entry.finished && entry.game.status().isOver());
        notifyAll();
    }

    @SuppressWarnings("WaitNotInLoop") // Each caller is the loop.
    private synchronized void await() {
        try {
            wait(MILLIS_BETWEEN_LOOKS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CliError("Interrupted.", e);
        }
    }
}
