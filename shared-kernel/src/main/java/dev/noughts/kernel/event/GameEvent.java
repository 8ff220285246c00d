package dev.noughts.kernel.event;

import dev.noughts.kernel.identity.GameId;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A fact in a game's log. */
public sealed interface GameEvent permits GameStarted, PlayerJoined, SquareClaimed, GameEnded {
    GameId gameId();

    Instant at();

    Type type();

    /** A switch expression over this must cover every event, which Java 17 cannot ask of the classes themselves. */
    enum Type {
        GAME_STARTED("GameStarted"),
        PLAYER_JOINED("PlayerJoined"),
        SQUARE_CLAIMED("SquareClaimed"),
        GAME_WON("GameWon"),
        GAME_DRAWN("GameDrawn"),
        GAME_ABORTED("GameAborted");

        private static final Map<String, Type> BY_NAME =
                Arrays.stream(values()).collect(Collectors.toMap(Type::storedName, type -> type));

        private final String storedName;

        Type(String storedName) {
            this.storedName = storedName;
        }

        public String storedName() {
            return storedName;
        }

        static Optional<Type> named(String storedName) {
            return Optional.ofNullable(BY_NAME.get(storedName));
        }
    }
}
