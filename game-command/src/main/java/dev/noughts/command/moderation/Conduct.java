package dev.noughts.command.moderation;

import static java.util.Objects.requireNonNull;

import dev.noughts.command.moderation.BanCommand.BanAgain;
import dev.noughts.command.moderation.BanCommand.BanPlayer;
import dev.noughts.command.moderation.BanCommand.CompleteBan;
import dev.noughts.command.moderation.BanCommand.LiftBan;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.PlayerBanned;
import java.time.InstantSource;
import java.util.UUID;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.modelling.command.AggregateCreationPolicy;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.CreationPolicy;
import org.jspecify.annotations.Nullable;

/** The aggregate of one player's bans. A command that would change nothing succeeds, with no event. */
final class Conduct {
    @AggregateIdentifier
    private @Nullable UUID stream;

    private @Nullable Ban ban;

    record Ruling(Ban ban, boolean isNew) {}

    @CommandHandler
    @CreationPolicy(AggregateCreationPolicy.ALWAYS)
    Ruling handle(BanPlayer command, InstantSource clock) {
        return apply(new PlayerBanned(command.player(), clock.instant(), command.voidResults(), command.by()));
    }

    @CommandHandler
    Ruling handle(BanAgain command, InstantSource clock) {
        return !ban().holds() || (command.voidResults() && !ban().terms().voidResults())
                ? apply(new PlayerBanned(command.player(), clock.instant(), command.voidResults(), command.by()))
                : unchanged();
    }

    @CommandHandler
    Ruling handle(CompleteBan command, InstantSource clock) {
        return ban().version() == command.version()
                ? apply(new BanCarriedOut(command.player(), clock.instant()))
                : unchanged();
    }

    @CommandHandler
    Ruling handle(LiftBan command, InstantSource clock) {
        return ban().holds() ? apply(new BanLifted(command.player(), clock.instant(), command.by())) : unchanged();
    }

    @EventSourcingHandler
    void on(BanEvent event) {
        stream = event.stream();
        PlayerBanned terms = event instanceof PlayerBanned banned ? banned : ban().terms();
        ban = new Ban(terms, event, ban == null ? 1 : ban.version() + 1);
    }

    private Ruling apply(BanEvent event) {
        AggregateLifecycle.apply(event);
        return new Ruling(ban(), true);
    }

    Ruling unchanged() {
        return new Ruling(ban(), false);
    }

    Ban ban() {
        return requireNonNull(ban);
    }

    @Override
    public String toString() {
        return "Conduct " + stream;
    }
}
