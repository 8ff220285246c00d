package dev.noughts.server.games;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.command.clock.Uptime;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Presence;
import dev.noughts.server.json.GameJson;
import dev.noughts.server.json.Presenter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** {@code ?live=true}: a game with what holds only at this moment, and is in no log. */
@Component
record LiveGames(Presenter presenter, Uptime uptime, Presence presence, InstantSource clock) {
    // A reload, or the gap between two waits, is no absence.
    private static final Duration ABSENCE = Duration.ofSeconds(5);

    record LiveGame(@JsonUnwrapped GameJson game, @Nullable Instant graceUntil, List<Mark> away, Instant now) {}

    LiveGame show(GameState game, @Nullable PlayerId viewer) {
        boolean mayKnow =
                !game.isOver() && !game.isGuestGame() && game.participants().contains(viewer);
        return new LiveGame(
                presenter.game(game),
                uptime.graceUntil(game).orElse(null),
                Stream.of(Mark.values())
                        .filter(mark -> mayKnow && isAway(game, mark, viewer))
                        .toList(),
                clock.instant().truncatedTo(ChronoUnit.MILLIS));
    }

    private boolean isAway(GameState game, Mark mark, @Nullable PlayerId viewer) {
        PlayerId player = Optional.ofNullable(game.players().of(mark)).orElse(game.invited());
        Instant since = clock.instant().minus(ABSENCE);
        boolean hasJustActed = game.updatedAt().isAfter(since)
                && (game.board().moves().size() == game.start().opening().size() || game.turn() != mark);
        return player != null
                && !player.equals(viewer)
                && !player.isComputer()
                && !hasJustActed
                && presence.awaySince(since, List.of(player)).contains(player);
    }
}
