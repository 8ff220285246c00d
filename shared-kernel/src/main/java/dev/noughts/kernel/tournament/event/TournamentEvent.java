package dev.noughts.kernel.tournament.event;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fact in a tournament's log. The fields' names are stored, and so never change. */
public sealed interface TournamentEvent {
    TournamentId tournament();

    Instant at();

    /** With no organiser it is a service's, and nobody can join it. */
    record TournamentCreated(
            TournamentId tournament,
            Instant at,
            Terms terms,
            @Nullable PlayerId organiser) implements TournamentEvent {}

    record PlayerEntered(TournamentId tournament, Instant at, PlayerId player) implements TournamentEvent {}

    /** Its field is no {@code reason}, since clients hold that to the closed list of the ways a game ends. */
    record PlayerLeft(TournamentId tournament, Instant at, PlayerId player, Exit exit) implements TournamentEvent {}

    enum Exit {
        WITHDREW,
        REMOVED,
        BANNED,
        DELETED
    }

    /** The draw has the players in a random order, so that when someone joined decides nothing. */
    record TournamentStarted(TournamentId tournament, Instant at, int rounds, List<PlayerId> draw)
            implements TournamentEvent {}

    /** Its boards are numbered from 1, in the order of the pairings. */
    record RoundStarted(
            TournamentId tournament,
            Instant at,
            int round,
            List<Pairing> pairings,
            @Nullable PlayerId bye) implements TournamentEvent {}

    /** This game will be started, whatever happens next, and only its own ending can score it. */
    record GameScheduled(TournamentId tournament, Instant at, GameId game, int round, PlayerId x, PlayerId o)
            implements TournamentEvent {}

    /** One that was never scheduled is a forfeit, and has no log of its own. */
    record GameScored(TournamentId tournament, Instant at, GameId game, Score result, boolean forfeit)
            implements TournamentEvent {}

    /** The last event of every tournament. */
    sealed interface TournamentEnded extends TournamentEvent {}

    record TournamentFinished(TournamentId tournament, Instant at) implements TournamentEnded {}

    record TournamentCancelled(TournamentId tournament, Instant at) implements TournamentEnded {}

    /** A switch expression over this must cover every event. */
    enum Type {
        TOURNAMENT_CREATED("TournamentCreated", TournamentCreated.class),
        PLAYER_ENTERED("PlayerEntered", PlayerEntered.class),
        PLAYER_LEFT("PlayerLeft", PlayerLeft.class),
        TOURNAMENT_STARTED("TournamentStarted", TournamentStarted.class),
        ROUND_STARTED("RoundStarted", RoundStarted.class),
        GAME_SCHEDULED("GameScheduled", GameScheduled.class),
        GAME_SCORED("GameScored", GameScored.class),
        TOURNAMENT_FINISHED("TournamentFinished", TournamentFinished.class),
        TOURNAMENT_CANCELLED("TournamentCancelled", TournamentCancelled.class);

        private final String storedName;
        private final Class<? extends TournamentEvent> shape;

        Type(String storedName, Class<? extends TournamentEvent> shape) {
            this.storedName = storedName;
            this.shape = shape;
        }

        public static Type of(TournamentEvent event) {
            return Stream.of(values())
                    .filter(type -> type.shape.isInstance(event))
                    .findFirst()
                    .orElseThrow();
        }

        public String storedName() {
            return storedName;
        }

        public Class<? extends TournamentEvent> shape() {
            return shape;
        }
    }
}
