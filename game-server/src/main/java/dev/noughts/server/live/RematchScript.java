package dev.noughts.server.live;

import dev.noughts.kernel.identity.GameId;
import dev.noughts.query.board.FindGame;
import dev.noughts.query.board.Frame;
import dev.noughts.query.board.NextGames;
import dev.noughts.query.bus.Queries;
import dev.noughts.server.json.Presenter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.CompositeIterator;

/** A game's script that goes on after the result, to name each rematch that is offered. */
final class RematchScript implements Script<Frame> {
    private final GameScript frames;
    private final Queries queries;
    private final GameId game;
    private final NextGames nextGames;
    private @Nullable GameId named;

    RematchScript(Queries queries, Presenter presenter, GameId game, int after) {
        this.frames = new GameScript(queries, presenter, game, after);
        this.queries = queries;
        this.nextGames = presenter.nextGames();
        this.game = game;
    }

    @Override
    public Page read() {
        Page page = frames.read();
        CompositeIterator<Message> messages = new CompositeIterator<>();
        messages.add(page.messages());
        if (page.last()) {
            GameId next = nextGames.of(List.of(queries.ask(new FindGame(game)))).get(game);
            messages.add(Stream.ofNullable(next)
                    .filter(id -> !id.equals(named))
                    .map(this::name)
                    .iterator());
        }
        return new Page(messages, page.bytes(), page.last());
    }

    @Override
    public @Nullable Message live(Frame frame) {
        GameId id = frame.game().id();
        if (id.equals(game)) {
            return frames.live(frame);
        }
        return id.equals(named) ? null : name(id);
    }

    @Override
    public boolean isComplete() {
        return frames.isComplete();
    }

    @Override
    public boolean hasEnded() {
        return false;
    }

    private Message name(GameId next) {
        named = next;
        return new Message(0, next);
    }
}
