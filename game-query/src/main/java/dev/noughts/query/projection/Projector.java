package dev.noughts.query.projection;

import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.game.Status;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.LogEntry;
import dev.noughts.query.standing.HeadToHead;
import dev.noughts.query.standing.Standings;
import dev.noughts.query.store.GameRow;
import dev.noughts.query.store.GameTable;
import dev.noughts.query.store.PlayerGames;
import dev.noughts.query.store.PlayerGames.StatusChange;
import dev.noughts.query.store.ViewTables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Applies a run of events to one set of view tables, in the caller's transaction. It keeps nothing in memory, and skips
 * what a game's row already has, so the live projection, a rebuild and an audit all get the same rows from it.
 */
public final class Projector {
    private final ViewTables tables;
    private final GameTable games;

    public Projector(ViewTables tables) {
        this.tables = tables;
        this.games = new GameTable(tables);
    }

    /** Throws on an event that breaks the rules. */
    public void project(List<LogEntry<GameEvent>> entries) {
        project(entries, (entry, illegal) -> {
            throw new IllegalEvent(
                    "The event at position " + entry.position() + " is illegal. " + illegal.getMessage());
        });
    }

    public void project(List<LogEntry<GameEvent>> entries, BiConsumer<LogEntry<GameEvent>, IllegalEvent> onIllegal) {
        Map<GameId, GameRow> rows = new LinkedHashMap<>();
        games.find(entries.stream().map(entry -> entry.event().gameId()).collect(Collectors.toSet()))
                .forEach(row -> rows.put(row.game().id(), row));
        Map<GameId, GameRow> changed = new LinkedHashMap<>();
        Map<GameId, StatusChange> changes = new LinkedHashMap<>();
        List<GameState> results = new ArrayList<>();

        for (LogEntry<GameEvent> entry : entries) {
            GameRow before = rows.get(entry.event().gameId());
            if (before != null && entry.version() <= before.game().version()) {
                continue;
            }
            try {
                GameRow after = next(before, entry);
                GameState game = after.game();
                rows.put(game.id(), after);
                changed.put(game.id(), after);
                if (before == null || before.game().status() != game.status()) {
                    changes.put(game.id(), new StatusChange(after, entry.position()));
                }
                if (game.status() == Status.WON || game.status() == Status.DRAWN) {
                    results.add(game);
                }
            } catch (IllegalEvent illegal) {
                onIllegal.accept(entry, illegal);
            }
        }

        games.save(changed.values());
        new PlayerGames(tables).save(changes.values());
        new Standings(tables).count(results);
        new HeadToHead(tables).count(results);
    }

    private static GameRow next(@Nullable GameRow before, LogEntry<GameEvent> entry) {
        GameState game = GameState.evolve(before == null ? null : before.game(), entry.event());
        if (game.version() != entry.version()) {
            throw new IllegalEvent("The event before it is missing.");
        }
        return new GameRow(before == null ? entry.position() : before.position(), game);
    }
}
