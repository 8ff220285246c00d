package dev.noughts.command.moderation;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.command.bus.Commands;
import dev.noughts.command.moderation.BanCommand.BanAgain;
import dev.noughts.command.moderation.BanCommand.BanPlayer;
import dev.noughts.command.moderation.BanCommand.LiftBan;
import dev.noughts.command.moderation.Conduct.Ruling;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import dev.noughts.log.StreamMoved;
import dev.noughts.players.Bans;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Introduces {@link Conduct} to the bus, and bans players and lifts their bans. */
@Component
public final class Moderator implements Commands.Handlers {
    private final Commands commands;
    private final Bans bans;
    private final BanSweeper sweeper;
    private final EventLog<?> log;

    Moderator(Commands commands, Bans bans, BanSweeper sweeper, EventLog<?> log) {
        this.commands = commands;
        this.bans = bans;
        this.sweeper = sweeper;
        this.log = log;
    }

    /** It is never cached: a stale copy could find nothing to change, and no append would show that it was stale. */
    @Bean
    static AggregateType<Conduct> conductType() {
        return new AggregateType<>(
                Conduct.class,
                BanEvent.class,
                command -> StreamIds.ofBans(((BanCommand) command).player()),
                id -> NOT_FOUND.because("That player has never been banned."),
                Conduct::unchanged,
                conduct -> true);
    }

    /** Stores the ban, and gives its work a first turn, which for nearly everyone ends every game and voids every result. */
    public Ban ban(RequestBan request, @Nullable RequestKey key) {
        Ban ban = commands.order(request, key, Ruling.class).ban();
        bans.forget(request.player());
        sweeper.hurry(request.player());
        return ban;
    }

    public void lift(PlayerId player, Attribution by) {
        log.durably(() -> bans.includes(player)
                && commands.order(new LiftBan(player, by), null, Ruling.class).isNew());
    }

    @CommandHandler
    Ruling handle(RequestBan request, @MetaDataValue(RequestKey.METADATA) @Nullable RequestKey key) {
        PlayerId player = request.player();
        try {
            return commands.send(new BanPlayer(player, request.voidResults(), request.by()), Ruling.class);
        } catch (StreamMoved bannedBefore) {
            Ruling ruling = commands.send(new BanAgain(player, request.voidResults(), request.by()), Ruling.class);
            if (!ruling.isNew()) {
                // Without its key, this request would ban anew if it were repeated after the ban is lifted.
                log.append(StreamIds.ofBans(player), ruling.ban().version(), List.of(), key);
            }
            return ruling;
        }
    }
}
