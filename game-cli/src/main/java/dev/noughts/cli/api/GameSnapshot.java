package dev.noughts.cli.api;

import static java.util.Objects.requireNonNull;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.refusal.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game as the server last showed it. */
public record GameSnapshot(
        GameId id,
        int version,
        Status status,
        Board board,
        Map<Mark, Participant> players,
        @Nullable Participant invited,
        @Nullable Mark turn,
        @Nullable GameResult result,
        @Nullable Integer moveSeconds,
        @Nullable Instant deadline,
        @Nullable GameId next) {

    public static GameSnapshot from(Json json) {
        return new GameSnapshot(
                json.get("id").gameId(),
                json.get("version").integer(),
                json.get("status").word(Status.class),
                board(json),
                Participant.seated(json.get("players")),
                json.find("invited").map(Participant::from).orElse(null),
                json.find("turn").map(turn -> turn.word(Mark.class)).orElse(null),
                json.find("result").map(GameResult::from).orElse(null),
                json.find("moveSeconds").map(Json::integer).orElse(null),
                json.find("deadline").map(Json::time).orElse(null),
                json.find("next").map(Json::gameId).orElse(null));
    }

    public @Nullable Mark markOf(Participant player) {
        return players.keySet().stream()
                .filter(mark -> seat(mark).id().equals(player.id()))
                .findFirst()
                .orElse(null);
    }

    /** The player in a seat that is known to be taken. */
    public Participant seat(Mark mark) {
        return requireNonNull(players.get(mark));
    }

    public boolean isFull() {
        return players.size() == 2;
    }

    public boolean isGuestGame() {
        return players.values().stream().anyMatch(Participant::isGuest);
    }

    /** Whether this player moves now, given that they may play in this game. A host moves for both guests. */
    public boolean isTurnOf(Participant player) {
        return turn != null && (isGuestGame() || turn == markOf(player));
    }

    /** Whether this is that state of the game, or one that can follow from it. */
    public boolean continues(GameSnapshot earlier) {
        List<Integer> played = earlier.board.moves();
        return version >= earlier.version
                && board.moves().stream().limit(played.size()).toList().equals(played)
                && earlier.players.keySet().stream().allMatch(mark -> markOf(earlier.seat(mark)) == mark)
                && (Objects.equals(result, earlier.result) || (earlier.result == null && version > earlier.version));
    }

    private static Board board(Json json) {
        Json size = json.get("size");
        try {
            return Board.after(
                    new Size(
                            size.get("rows").integer(),
                            size.get("columns").integer(),
                            size.get("inARow").integer()),
                    json.get("first").word(Mark.class),
                    json.integers("moves"));
        } catch (IllegalArgumentException | Refusal e) {
            throw new Failure("The server sent a game that the rules do not allow: " + e.getMessage(), e);
        }
    }
}
