package dev.noughts.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.Views;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A rebuild of many steps, which handles each page before the one before it is stored. */
@Tag("slow")
class LongRebuildTest {
    // The copies go at different paces, so that a game's next event is in the same page, the next, or a later one.
    private static final String COPY_THE_GAMES = """
            select lock_log();
            insert into event
            select (select max(position) from event)
                    + row_number() over (order by copy + version * (copy % 5) ^ 4, copy, position),
                at, md5(copy || stream::text)::uuid, version, revision, type, data
            from event, generate_series(1, 800) as copy
            """;

    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);

    @Test
    void itGivesTheFollowersRowsThoughItIsInterruptedAndTwoNodesTakeItsSteps() throws SQLException {
        try (Service one = Service.start(database);
                Service two = Service.start(database)) {
            Client ada = one.player();
            Client bob = one.player();
            Client leaver = one.player();
            ada.beat(bob);
            leaver.beat(ada);
            bob.tieWith(leaver);
            leaver.play(leaver.start("{'opponent':{'type':'guest','name':'G'}}"), 1, 4, 2, 5, 3);
            ada.move(ada.startWith(bob, ""), 1).expect(200);
            sql.run(COPY_THE_GAMES);
            await().until(one.bean(Views.class)::catchUp);
            ada.beat(bob);

            try (Connection holder = rebuildUpToItsLastPage(one)) {
                await().until(() -> sql.number("select loaded from rebuild where position is null") >= 20_000);
                await().until(() ->
                        one.admin().get("/admin/status").at("/rebuild").has("error"));
                leaver.send("DELETE", "/me", "").expect(204);
                await().until(one.bean(Views.class)::catchUp);
                await().until(() ->
                        sql.number("select count(*) from view_standing where listed and board like 'host:%'") == 0);
                sql.run("create schema followed");
                for (String table : tables(one)) {
                    sql.run("create table followed." + table + " as table " + table);
                }
            }
            await().until(() ->
                    two.admin().get("/admin/status").text("/rebuild/state").equals("idle"));

            for (String table : tables(one)) {
                assertThat(sql.lines("select t::text from " + table + " t order by 1"))
                        .isNotEmpty()
                        .isEqualTo(sql.lines("select t::text from followed." + table + " t order by 1"));
            }
            assertThat(sql.lines("select tablename from pg_tables where tablename like 'next%'"))
                    .isEmpty();
        }
    }

    /** Only the last step of the loading writes to this table, and fails until the connection is closed. */
    private Connection rebuildUpToItsLastPage(Service node) throws SQLException {
        try (Connection firstStep = sql.holding("select pg_advisory_xact_lock(7107, hashtext('next_'))")) {
            node.admin().post("/admin/rebuild").expect(202);
            return sql.holding("lock next_view_versus in share mode");
        }
    }

    private static List<String> tables(Service node) {
        return node.bean(Views.class).all().get(0).tables();
    }
}
