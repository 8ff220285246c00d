package dev.noughts.server.live;

import static java.util.Objects.requireNonNullElse;

import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.board.Frame;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.playergames.ListFollowedGames;
import dev.noughts.server.json.Presenter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A player's games. An id is a position in the log, up to which the client has seen every ending of its games. */
final class PlayerScript implements Script<Frame> {
    // Hundreds of first pages can be read at once, but only a few later ones.
    private static final int FIRST_PAGE = 16;
    private static final int LATER_PAGE = 100;

    private final Queries queries;
    private final Presenter presenter;
    private final PlayerId player;
    private final long opened;
    private final @Nullable Long resumed;
    private final Predicate<GameState> known;
    // Only games that were listed ahead of the feed, and only until it has caught up with them.
    private final Map<GameId, Long> listedAt = new HashMap<>();
    private ListFollowedGames.Place taken;
    private int pageSize = FIRST_PAGE;

    /** The stream gets every frame after the position {@code opened}. */
    PlayerScript(
            Queries queries,
            Presenter presenter,
            PlayerId player,
            long opened,
            @Nullable Long resumed,
            Predicate<GameState> known) {
        this.known = known;
        this.queries = queries;
        this.presenter = presenter;
        this.player = player;
        this.opened = opened;
        this.resumed = resumed;
        this.taken = new ListFollowedGames.Place(requireNonNullElse(resumed, opened), 0);
    }

    @Override
    public Page read() {
        ListFollowedGames.Page page = queries.ask(new ListFollowedGames(player, taken, opened, pageSize));
        pageSize = LATER_PAGE;
        List<ListFollowedGames.Entry> entries = page.entries();
        int last = page.last() ? entries.size() - 1 : -1;
        Stream<Message> messages = IntStream.range(0, entries.size()).mapToObj(i -> take(entries.get(i), i == last));
        long bytes =
                entries.stream().mapToLong(each -> Script.bytesOf(each.game())).sum();
        return new Page(messages.iterator(), bytes, page.last());
    }

    @Override
    public @Nullable Message live(Frame frame) {
        GameState game = frame.game();
        boolean news = frame.position() > listedAt.getOrDefault(game.id(), opened)
                && frame.position() > requireNonNullElse(resumed, 0L);
        listedAt.remove(game.id(), frame.position());
        return news && !game.isMidCommit() && !known.test(game)
                ? new Message(frame.position(), presenter.justChanged(game))
                : null;
    }

    @Override
    public boolean isComplete() {
        return false;
    }

    private Message take(ListFollowedGames.Entry entry, boolean last) {
        taken = entry.place();
        if (entry.changed() > opened) {
            listedAt.put(entry.game().id(), entry.changed());
        }
        // A client that is cut off halfway through the list must get the rest when it resumes.
        return new Message(last ? opened : requireNonNullElse(resumed, opened), presenter.liveGame(entry.game()));
    }
}
