package dev.noughts.kernel.event;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.PlayerId;
import org.jspecify.annotations.Nullable;

/** Who plays which mark. A free seat is null. */
public record Seats(@Nullable PlayerId x, @Nullable PlayerId o) {
    public static final Seats EMPTY = new Seats(null, null);

    public @Nullable PlayerId of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    public Seats with(Mark mark, @Nullable PlayerId player) {
        return mark == Mark.X ? new Seats(player, o) : new Seats(x, player);
    }

    public @Nullable Mark markOf(PlayerId player) {
        if (player.equals(x)) {
            return Mark.X;
        }
        return player.equals(o) ? Mark.O : null;
    }

    public @Nullable Mark free() {
        if (x == null) {
            return Mark.X;
        }
        return o == null ? Mark.O : null;
    }
}
