package dev.noughts.command.moderation;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.noughts.command.bus.Aggregates;
import dev.noughts.command.bus.Commands;
import dev.noughts.command.departure.Withdrawals;
import dev.noughts.command.tournament.Dropouts;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.log.Era;
import dev.noughts.log.EventLog;
import dev.noughts.log.work.Background;
import dev.noughts.log.work.Failures;
import dev.noughts.log.work.Loop;
import dev.noughts.players.Bans;
import dev.noughts.players.Delays;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Carries bans out: takes the player out of tournaments and games, and voids their results if that was asked for. Every command node takes
 * short turns at each ban that is owed. Any step may be done twice, so a node that knows nothing starts from the beginning.
 */
@Component
final class BanSweeper {
    private static final Duration TURN = Duration.ofSeconds(1);
    private static final int GAMES_AT_A_TIME = 50;
    // Until then a game may begin: a node may not know of the ban, and what it has let in may wait 5 s for its commit.
    private static final Duration LAST_LOOK = Bans.DELAY.plusSeconds(6);

    private final Commands commands;
    private final Aggregates aggregates;
    private final Dropouts dropouts;
    private final Withdrawals withdrawals;
    private final Voidings voidings;
    private final CaseFiles caseFiles;

    private final EventLog<?> log;
    private final Failures failures;
    private final Cache<Job, Progress> progress =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofHours(1)).build();

    // A later era may have lost what was done.
    private record Job(Era era, Ban ban) {}

    /** Since when this node has known of the ban, and the position up to which the results are void. */
    private record Progress(long sinceNanos, AtomicLong voidedTo) {}

    BanSweeper(
            Commands commands,
            Aggregates aggregates,
            Dropouts dropouts,
            Withdrawals withdrawals,
            Voidings voidings,
            CaseFiles caseFiles,
            EventLog<?> log,
            Failures failures) {
        this.commands = commands;
        this.aggregates = aggregates;
        this.dropouts = dropouts;
        this.withdrawals = withdrawals;
        this.voidings = voidings;
        this.caseFiles = caseFiles;
        this.log = log;
        this.failures = failures;
    }

    @Bean
    Background banning() {
        return new Background(
                Background.COMMAND, List.of(new Loop("ban-sweeper", Duration.ofMillis(500), failures, this::sweep)));
    }

    private void sweep() {
        try {
            caseFiles.owedBans().forEach(this::hurry);
        } catch (Refusal refusal) {
            report(refusal);
        }
    }

    /** Gives a ban one turn. If that fails it is still owed, and holds up no other. */
    void hurry(PlayerId player) {
        try {
            log.inOneEra(() -> read(player)
                    .filter(ban -> ban.isOwed() && takeTurn(ban))
                    .map(ban ->
                            commands.send(new BanCommand.CompleteBan(player, ban.version()), Conduct.Ruling.class)));
        } catch (RuntimeException e) {
            report(e);
        }
    }

    private void report(RuntimeException e) {
        // An interrupt is the node stopping.
        if (!Thread.currentThread().isInterrupted()) {
            failures.happened("banning", Delays.named(e));
        }
    }

    /** True if nothing is left to do. */
    private boolean takeTurn(Ban ban) {
        long start = System.nanoTime();
        Progress done = progress.get(new Job(log.era(), ban), job -> new Progress(start, new AtomicLong()));
        boolean dropped = dropouts.drop(ban.terms().player(), Exit.BANNED, turnAt(ban));
        return withdrawals.finish(ban.terms().player(), turnAt(ban))
                && (!ban.terms().voidResults() || voidResults(ban, done.voidedTo()))
                && dropped
                && start - done.sinceNanos() > LAST_LOOK.toNanos();
    }

    /** Holds until the time is up or the ban changes. The time runs from the first step, so there always is one. */
    private BooleanSupplier turnAt(Ban ban) {
        Supplier<Long> end = SingletonSupplier.of(() -> System.nanoTime() + TURN.toNanos());
        return () -> end.get() - System.nanoTime() > 0 && stands(ban);
    }

    private boolean stands(Ban ban) {
        return read(ban.terms().player()).equals(Optional.of(ban));
    }

    private Optional<Ban> read(PlayerId player) {
        return aggregates.read(Conduct.class, StreamIds.ofBans(player), Conduct::ban);
    }

    private boolean voidResults(Ban ban, AtomicLong voidedTo) {
        PlayerId player = ban.terms().player();
        BooleanSupplier mayGoOn = turnAt(ban);
        while (true) {
            List<CaseFiles.Played> page = caseFiles.finishedGames(player, voidedTo.get(), GAMES_AT_A_TIME);
            if (page.isEmpty()) {
                return true;
            }
            if (!mayGoOn.getAsBoolean()) {
                return false;
            }
            List<GameState> results = page.stream()
                    .map(CaseFiles.Played::game)
                    .filter(GameState::hasResult)
                    // A game between two of their guests is not their result.
                    .filter(game -> player.equals(game.players().x())
                            || player.equals(game.players().o()))
                    .toList();
            // A void is for good, so each one first looks whether the ban has been lifted.
            voidings.voidAll(results, player, ban.terms().by(), () -> stands(ban));
            voidedTo.set(page.get(page.size() - 1).position());
        }
    }
}
