package dev.noughts.server.live;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.board.Frame;
import dev.noughts.query.board.Replay;
import dev.noughts.query.board.ReplayGame;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.json.Presenter;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A game's frames after a version. */
final class GameScript implements Script<Frame> {
    private static final int EVENT_BYTES = 160;
    private static final int FEW_EVENTS = 40;

    private final Queries queries;
    private final Presenter presenter;
    private final GameId game;
    private int taken;
    private boolean begun;
    private boolean ended;

    GameScript(Queries queries, Presenter presenter, GameId game, int after) {
        this.queries = queries;
        this.presenter = presenter;
        this.game = game;
        this.taken = after;
    }

    @Override
    public Page read() {
        // The first read holds a request's thread, so it only sizes up a past that is long.
        if (!begun) {
            begun = true;
            GameState now = queries.ask(new FindGame(game));
            Replay.checkReached(now.version(), taken);
            ended = now.version() == taken && now.isOver();
            if (now.version() == taken || now.version() - taken > FEW_EVENTS) {
                return new Page(Collections.emptyIterator(), 0, now.version() == taken);
            }
        }
        Replay replay = queries.ask(new ReplayGame(game));
        long missed = (long) replay.version() - taken;
        return new Page(
                replay.framesAfter(taken, this::take), Script.bytesOf(replay.latest()) + missed * EVENT_BYTES, true);
    }

    @Override
    public @Nullable Message live(Frame frame) {
        return frame.game().version() > taken ? take(frame) : null;
    }

    @Override
    public boolean isComplete() {
        return ended;
    }

    private Message take(Frame frame) {
        taken = frame.game().version();
        ended = frame.game().isOver();
        return new Message(taken, presenter.liveFrame(frame));
    }
}
