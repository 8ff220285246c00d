package dev.noughts.server.extension;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.sql.Columns;
import dev.noughts.log.view.Projection;
import dev.noughts.log.view.ViewTables;
import dev.noughts.log.view.Views;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.bus.Query;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;

@Tag("slow")
class LaterViewTest {
    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);

    record CountPoints(PlayerId player) implements Query<Long> {}

    /** A win is worth a point, and from revision 1 a point for each move in the game. */
    static final class Points extends Projection<GameState> {
        private final JdbcClient jdbc;
        private final int revision;

        Points(JdbcClient jdbc, @Value("${points}") int revision) {
            super("points", "view_points");
            this.jdbc = jdbc;
            this.revision = revision;
        }

        @EventHandler
        void on(GameWon event, GameState game) {
            queue(game);
        }

        @QueryHandler
        Long handle(CountPoints query) {
            return jdbc.sql("select coalesce(sum(points), 0) from view_points where player = ?")
                    .param(query.player().value())
                    .query(Long.class)
                    .single();
        }

        @Override
        protected int revision() {
            return revision;
        }

        @Override
        protected void write(Collection<GameState> games, ViewTables tables) {
            Columns.of(games)
                    .uuids(GameState::id)
                    .texts(game -> game.players().of(game.winner()))
                    .longs(game -> revision == 0 ? 1 : game.board().moves().size())
                    .update(tables, "insert into view_points select * from %s");
        }
    }

    @Test
    void aViewThatIsNewOrHasChangedFillsItselfDuringPlayAndIsNeverServedHalfFilled() throws SQLException {
        Client ada;
        Client bob;
        try (Service before = Service.start(database)) {
            ada = before.player();
            bob = before.player();
            ada.beat(bob);
        }
        sql.run(
                "create table view_points (game uuid primary key, player text, points integer); create index on view_points (player)");

        Connection reader = holdTheSwapUp();
        try (reader;
                Service added = withPoints(0)) {
            await().until(() -> sql.number("select count(*) from later_rebuild where position > 0") == 1);
            ada.on(added).beat(bob.on(added));

            assertThatThrownBy(() -> points(added, ada)).hasMessageContaining("being filled");
            assertThat(ada.on(added).get("/me").number("/wins"))
                    .as("the other views serve")
                    .isEqualTo(2);
            assertThat(added.admin().get("/admin/status").text("/rebuild/state"))
                    .isEqualTo("running");
            assertThat(sql.number("select count(*) from rebuild"))
                    .as("steps for version 1.0.0 to take")
                    .isZero();
            reader.rollback();
            await().until(added.bean(Views.class)::catchUp);
            assertThat(points(added, ada)).isEqualTo(2);

            try (Service changed = withPoints(1)) {
                await().until(changed.bean(Views.class)::catchUp);
                ada.on(added).beat(bob.on(added));
                await().until(changed.bean(Views.class)::catchUp);

                assertThat(points(changed, ada)).isEqualTo(15);
                assertThatThrownBy(() -> points(added, ada))
                        .as("on a node that has yet to be upgraded")
                        .isInstanceOf(Refusal.class);
                added.rebuild();
                assertThat(points(changed, ada)).isEqualTo(15);
                assertThat(changed.admin().post("/admin/audit").expect(200).at("/mismatches"))
                        .isEmpty();
            }
        }
    }

    @Test
    void aViewCatchesUpWithEventsThatItIgnoresAndGetsTheGameThatTheyMade() {
        Service.start(database).close();
        sql.run("create table view_points (game uuid primary key, player text, points integer)");
        try (Service node = withPoints(1)) {
            Views views = node.bean(Views.class);
            await().until(views::catchUp);
            Client ada = node.player();
            String game = ada.start("{'opponent':{'type':'guest','name':'G'}}");

            for (int square : List.of(1, 4, 2, 5, 3)) {
                assertThat(views.all()).allMatch(view -> view.follower().awaitCaughtUp(Duration.ofSeconds(20)));
                ada.move(game, square).expect(200);
            }

            await().until(views::catchUp);
            assertThat(points(node, ada)).isEqualTo(5);
        }
    }

    private Connection holdTheSwapUp() throws SQLException {
        return sql.holding("lock view_points in access share mode");
    }

    private Service withPoints(int revision) {
        return Service.start(database, List.<Class<?>>of(Points.class), "--points=" + revision);
    }

    private static long points(Service node, Client player) {
        return node.bean(Queries.class).ask(new CountPoints(new PlayerId(player.id())));
    }
}
