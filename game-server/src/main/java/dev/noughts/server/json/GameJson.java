package dev.noughts.server.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.GameEnded;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.players.Player;
import dev.noughts.query.history.Aftermaths;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The game of the API. */
public record GameJson(
        String id,
        int version,
        String status,
        Size size,
        Players players,
        @Nullable Player invited,
        Mark first,
        @Nullable Mark turn,
        List<String> board,
        List<Integer> moves,
        @Nullable Result result,
        @Nullable Integer moveSeconds,
        @Nullable Instant deadline,
        @Nullable String previous,
        @Nullable String next,
        Instant startedAt,
        Instant updatedAt,
        String opponent,
        String host,
        String rule,
        @Nullable Clocks clock,
        List<Integer> opening,
        boolean arranged,
        @Nullable String tag,
        @Nullable String tournament,
        @Nullable Integer round,
        boolean forfeit,
        boolean voided,
        @Nullable Changes ratingChanges) {

    public record Changes(
            @JsonProperty("X") int x, @JsonProperty("O") int o) {}

    /** With each side's milliseconds left as of {@code updatedAt}. */
    public record Clocks(
            int seconds,
            int increment,
            @JsonProperty("X") long x,
            @JsonProperty("O") long o) {}

    public record Players(
            @JsonProperty("X") @Nullable Player x,
            @JsonProperty("O") @Nullable Player o) {}

    public record Result(@Nullable Mark winner, String reason, List<Integer> line) {}

    static GameJson of(GameState game, Map<PlayerId, Player> names, @Nullable GameId next, Aftermaths.Aftermath after) {
        RatingChanges changes = game.hasResult() ? after.ratingChanges() : null;
        GameStarted start = game.start();
        Arrangement arrangement = start.arrangement();
        Arrangement.TournamentRound round = start.round();
        GameEnded end = game.end();
        Seats seats = game.players();
        Board board = game.board();
        GameClock clock = start.clock();
        TimeLeft left = game.timeLeft();
        return new GameJson(
                game.id().toString(),
                game.version(),
                Words.of(game.status()),
                start.size(),
                new Players(names.get(seats.x()), names.get(seats.o())),
                names.get(game.invited()),
                start.first(),
                game.turn(),
                board.rows(),
                board.moves(),
                end == null ? null : new Result(game.winner(), Words.of(end.reason()), board.line()),
                start.moveSeconds(),
                game.deadline(),
                Objects.toString(start.previous(), null),
                end == null ? null : Objects.toString(next, null),
                start.at(),
                game.updatedAt(),
                Words.of(start.opponent()),
                start.host().value(),
                Words.of(start.rules().rule()),
                clock == null || left == null
                        ? null
                        : new Clocks(clock.seconds(), clock.increment(), left.x(), left.o()),
                start.opening(),
                arrangement != null,
                arrangement == null ? null : arrangement.tag(),
                round == null ? null : round.tournament().toString(),
                round == null ? null : round.number(),
                game.isForfeit(),
                game.hasResult() && after.voided(),
                changes == null ? null : new Changes(changes.x(), changes.o()));
    }

    public GameJson withVoided(boolean now) {
        return new GameJson(
                id,
                version,
                status,
                size,
                players,
                invited,
                first,
                turn,
                board,
                moves,
                result,
                moveSeconds,
                deadline,
                previous,
                next,
                startedAt,
                updatedAt,
                opponent,
                host,
                rule,
                clock,
                opening,
                arranged,
                tag,
                tournament,
                round,
                forfeit,
                now,
                ratingChanges);
    }
}
