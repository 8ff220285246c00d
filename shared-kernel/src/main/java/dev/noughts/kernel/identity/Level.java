package dev.noughts.kernel.identity;

import dev.noughts.kernel.text.Words;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How well the computer plays. Each level is a player of its own. */
public enum Level {
    RANDOM,
    CLASSIC,
    EASY,
    MEDIUM,
    HARD,
    EXPERT;

    private static final Map<PlayerId, Level> BY_PLAYER =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Level::player, level -> level));

    public static Optional<Level> playedBy(PlayerId player) {
        return Optional.ofNullable(BY_PLAYER.get(player));
    }

    public PlayerId player() {
        return new PlayerId("computer-" + Words.of(this));
    }
}
