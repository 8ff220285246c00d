package dev.noughts.command.moderation;

import static dev.noughts.kernel.refusal.RefusalCode.GAME_NOT_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.command.bus.AggregateType;
import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Games;
import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import dev.noughts.log.StreamMoved;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Introduces {@link Voiding} to the bus, and finds out what each void takes back. */
@Component
record Voidings(Commands commands, Games games, CaseFiles caseFiles, EventLog<?> log) implements Commands.Handlers {

    @Bean
    static AggregateType<Voiding> voidingType() {
        return new AggregateType<>(
                Voiding.class,
                GameVoided.class,
                command -> StreamIds.ofVoiding(((Voiding.VoidGame) command).game()),
                id -> NOT_FOUND.because("That game has not been voided."),
                Voiding::game,
                voiding -> true);
    }

    @CommandHandler
    GameId handle(RequestVoid request, @MetaDataValue(RequestKey.METADATA) @Nullable RequestKey key) {
        GameState game = games.read(request.game()).orElseThrow(request.game()::notFound);
        if (!game.isOver()) {
            throw GAME_NOT_OVER.because("This game has no result yet. Void it once it has ended.");
        }
        if (!game.hasResult()) {
            throw INVALID_REQUEST.because("This game was aborted, so it has no result to take back.");
        }
        if (voidAll(List.of(game), null, request.by(), () -> true) == 0) {
            // This stores the key, and waits until the standby has the earlier void.
            log.append(StreamIds.ofVoiding(game.id()), 1, List.of(), key);
        }
        return game.id();
    }

    /** Voids those of these won or drawn games that still stand, for as long as it may, and counts them. */
    int voidAll(List<GameState> finished, @Nullable PlayerId ban, Attribution by, BooleanSupplier mayGoOn) {
        List<UUID> streams =
                finished.stream().map(game -> StreamIds.ofVoiding(game.id())).toList();
        Set<UUID> voided = log.beginnings(GameVoided.class, streams, 1).keySet();
        List<GameState> standing = finished.stream()
                .filter(game -> !voided.contains(StreamIds.ofVoiding(game.id())))
                .toList();
        List<GameState> rated = standing.stream().filter(GameState::isRated).toList();
        Map<GameId, RatingChanges> changes = rated.isEmpty() ? Map.of() : caseFiles.ratingChanges(rated);
        // A rebuild's swap can set the view back just after it has caught up. The amounts would be wrong for good.
        if (changes.size() < rated.size()) {
            throw UNAVAILABLE.because("The ratings are catching up. Try again in a moment.");
        }
        int count = 0;
        for (GameState game : standing) {
            if (!mayGoOn.getAsBoolean()) {
                break;
            }
            try {
                commands.send(new Voiding.VoidGame(game.id(), changes.get(game.id()), ban, by), GameId.class);
                count++;
            } catch (StreamMoved byAnother) {
                // It is void all the same.
            }
        }
        return count;
    }
}
