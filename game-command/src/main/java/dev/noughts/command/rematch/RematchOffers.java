package dev.noughts.command.rematch;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;
import static java.util.Objects.requireNonNull;

import dev.noughts.command.bus.Commands;
import dev.noughts.command.game.Games;
import dev.noughts.command.game.Outcome;
import dev.noughts.command.game.Pairings;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.rules.OfferSearch;
import dev.noughts.kernel.rules.Rematches;
import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import dev.noughts.log.StreamMoved;
import dev.noughts.players.Directory;
import java.util.List;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.messaging.annotation.MetaDataValue;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds, accepts or creates a game's one rematch. Offers are numbered, and the next is made only once the last fell through. */
@Component
record RematchOffers(Games games, Directory directory, Pairings pairings, EventLog<?> log)
        implements Commands.Handlers {

    @CommandHandler
    Outcome handle(Rematch command, @MetaDataValue(RequestKey.METADATA) @Nullable RequestKey key) {
        GameId finished = command.gameId();
        StartGame proposal = Rematches.firstOffer(games.read(finished).orElseThrow(finished::notFound), command);
        int offer = 1;
        // Each round either answers, or has seen an offer move on for good: it was made, or it closed.
        while (true) {
            GameId id = finished.rematch(offer);
            GameState game = games.read(id).orElse(null);
            try {
                if (game == null) {
                    requireOpponent(proposal);
                    return games.send(proposal.as(id));
                } else if (game.neverBegan()) {
                    offer = currentOffer(finished);
                } else if (command.player().equals(game.invited())) {
                    return games.send(new JoinGame(id, command.player(), null));
                } else {
                    if (game.invited() != null) {
                        pairings.require(command.player(), game.invited());
                    }
                    // Without its key, a repeat of this request after the offer is declined would make a new one.
                    // Even with no key, the append waits until the standby has the offer.
                    log.append(id.value(), game.version(), List.of(), key);
                    return new Outcome(game, Outcome.Effect.NONE);
                }
            } catch (StreamMoved madeByAnother) {
                // Look at it again.
            } catch (Refusal refusal) {
                if (refusal.code() != GAME_OVER && refusal.code() != ALREADY_SEATED) {
                    throw refusal;
                }
            }
        }
    }

    private int currentOffer(GameId game) {
        OfferSearch.Beginnings offers = (streams, events) -> log.beginnings(GameEvent.class, streams, events);
        return requireNonNull(OfferSearch.current(List.of(game), offers).get(game))
                .number();
    }

    private void requireOpponent(StartGame proposal) {
        if (proposal.opponent() instanceof Opponent.Invited invited && directory.hasLeft(invited.player())) {
            throw NOT_FOUND.because("Your opponent has deleted their account. Start a new game instead.");
        }
    }
}
