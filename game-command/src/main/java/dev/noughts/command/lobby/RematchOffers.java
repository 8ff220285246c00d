package dev.noughts.command.lobby;

import static dev.noughts.kernel.refusal.RefusalCode.ALREADY_SEATED;
import static dev.noughts.kernel.refusal.RefusalCode.GAME_OVER;
import static java.util.Objects.requireNonNull;

import dev.noughts.command.game.Games;
import dev.noughts.command.game.Outcome;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.rules.OfferSearch;
import dev.noughts.log.EventLog;
import dev.noughts.log.RequestKey;
import dev.noughts.log.StreamMoved;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds, accepts or creates a game's one rematch. Offers are numbered, and the next is made only once the last fell through. */
@Component
public final class RematchOffers {
    private final Games games;
    private final GameLimit limit;
    private final Roster roster;
    private final EventLog<GameEvent> log;

    RematchOffers(Games games, GameLimit limit, Roster roster, EventLog<GameEvent> log) {
        this.games = games;
        this.limit = limit;
        this.roster = roster;
        this.log = log;
    }

    public Outcome ask(Rematch command, @Nullable RequestKey key) {
        StartGame proposal = games.propose(command);
        PlayerId caller = command.player();
        int offer = 1;
        // Each round either answers, or has seen an offer move on for good: from absent to made, or from open to
        // closed.
        while (true) {
            GameId id = command.gameId().rematch(offer);
            GameState game = games.read(id).orElse(null);
            try {
                if (game == null) {
                    requireOpponent(proposal);
                    return limit.admit(caller, () -> Outcome.created(games.send(proposal.as(id), key)));
                } else if (game.neverBegan()) {
                    offer = currentOffer(command.gameId());
                } else if (caller.equals(game.invited())) {
                    return limit.admit(caller, () -> Outcome.changed(games.send(new JoinGame(id, caller, null), key)));
                } else {
                    remember(key, game);
                    return Outcome.unchanged(game);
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
        return requireNonNull(
                        OfferSearch.current(List.of(game), log::beginnings).get(game))
                .number();
    }

    private void requireOpponent(StartGame proposal) {
        if (proposal.opponent() instanceof Opponent.Invited invited && roster.hasLeft(invited.player())) {
            throw RefusalCode.NOT_FOUND.because("Your opponent has deleted their account. Start a new game instead.");
        }
    }

    // Without its key, this request would make a new offer if it were repeated after this one is declined.
    private void remember(@Nullable RequestKey key, GameState game) {
        if (key != null) {
            log.append(game.id().value(), game.version(), List.of(), key);
        }
    }
}
