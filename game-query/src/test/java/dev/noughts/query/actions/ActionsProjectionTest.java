package dev.noughts.query.actions;

import static dev.noughts.query.TestGame.ADA;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.FairPlayEvent;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.LogEntry;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.query.ViewFixture;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.jdbc.core.simple.JdbcClient;

class ActionsProjectionTest {
    private static final Instant THEN = Instant.parse("2020-01-01T00:00:00.001Z");
    private static final Attribution BY = new Attribution("admin", "admin", "Unfair");

    @RegisterExtension
    final ViewFixture fixture = new ViewFixture();

    @Test
    void whatAnOperatorAskedForIsListedOnceAndPagesWithinAMillisecond() {
        GameId game = new GameId(UUID.randomUUID());
        List<FairPlayEvent> events = List.of(
                new SeasonStarted(2, THEN, "Spring", BY),
                new GameVoided(game, THEN, null, null, BY),
                new PlayerBanned(ADA, THEN, false, BY),
                new PlayerBanned(ADA, THEN, true, BY),
                new GameVoided(new GameId(UUID.randomUUID()), THEN, null, ADA, BY),
                new BanCarriedOut(ADA, THEN),
                new BanLifted(ADA, THEN, BY));
        project(events);
        project(events);
        fixture.bean(ActionTable.class).add(THEN.plusMillis(1), BY, "rebuild", null);

        ListActions.Page first = fixture.then(new ListActions(null, 3));
        ListActions.Page last = fixture.then(new ListActions(first.next(), 3));

        assertThat(first.actions())
                .map(AdminAction::action)
                .containsExactly("rebuild", "lift-ban", "ban-player-and-void-results");
        assertThat(last.actions())
                .containsExactly(
                        new AdminAction(THEN, "admin", "admin", "ban-player", ADA.value(), "Unfair"),
                        new AdminAction(
                                THEN,
                                "admin",
                                "admin",
                                "void-game",
                                game.value().toString(),
                                "Unfair"),
                        new AdminAction(THEN, "admin", "admin", "start-season", "2", "Unfair"));
        assertThat(last.next()).isNull();
    }

    private void project(List<FairPlayEvent> events) {
        List<LogEntry<FairPlayEvent>> entries = IntStream.range(0, events.size())
                .mapToObj(i -> new LogEntry<>(i + 1, events.get(i).stream(), 1, THEN, events.get(i), null))
                .toList();
        fixture.bean(Views.class).all().stream()
                .filter(view -> view.name().equals("actions"))
                .forEach(view -> view.project(entries, ViewTables.live(fixture.bean(JdbcClient.class))));
    }
}
