package dev.noughts.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.Views;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.testdb.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Databases as operators really keep them. */
class SurroundingsTest {
    private final TestDatabase database = TestDatabase.create();
    private final Sql sql = new Sql(database);
    private final String role = "role_" + sql.lines("select current_database()").get(0);

    @Test
    @SuppressWarnings("ThreeLetterTimeZoneID") // That is the case under test.
    void aModestRoleInASharedSchemaUnderALegacyTimeZoneCanPlayAuditAndRebuild() {
        sql.run("""
                create role ROLE login password 'secret';
                alter role ROLE set extra_float_digits = 0;
                revoke temporary on database NAME from public;
                create schema review_app authorization ROLE;
                create table review_app.invoices (id int)
                """.replace("ROLE", role).replace("NAME", role.substring("role_".length())));
        TimeZone.setDefault(TimeZone.getTimeZone("IST"));

        try (Service service =
                Service.start(new TestDatabase(withParameter("currentSchema=review_app"), role, "secret"))) {
            Client ada = service.player();
            Client bob = service.player();
            for (int games = 1; games <= 3; games++) {
                ada.beat(bob);
                assertThat(ada.get("/me").number("/wins")).isEqualTo(games);
            }
            assertThat(service.admin().post("/admin/audit").expect(200).at("/mismatches"))
                    .isEmpty();
            service.rebuild();
            assertThat(service.admin().post("/admin/audit").expect(200).at("/mismatches"))
                    .isEmpty();
        }
        assertThat(sql.lines("select tablename from pg_tables where schemaname = 'review_app'"))
                .contains("invoices", "view_game")
                .noneMatch(table -> table.startsWith("audit") || table.startsWith("next"));
    }

    @Test
    void aRebuildKeepsWhatAnOperatorHasAttachedToTheViews() {
        try (Service service = Service.start(database)) {
            service.player().beat(service.player());
            await().until(service.bean(Views.class)::catchUp);
            sql.run(
                    "create role " + role + "; grant select on view_standing to " + role + ";"
                            + "create view winners as select winner from view_game; create index \"By wins\" on view_versus (wins);"
                            + "update view_game set winner = 'O'; delete from view_standing where wins = 1; update view_versus set ties = 7");
            List<String> unattached = sql.lines("select 'view_score'::regclass::oid");

            service.rebuild();

            assertThat(sql.lines("select winner from winners")).containsExactly("X");
            assertThat(sql.number("select has_table_privilege('" + role + "', 'view_standing', 'select')::int"))
                    .isOne();
            assertThat(sql.lines("select indexname from pg_indexes where tablename = 'view_versus'"))
                    .contains("By wins");
            assertThat(sql.lines("select 'view_score'::regclass::oid"))
                    .as("it was swapped")
                    .isNotEqualTo(unattached);
            assertThat(service.admin().post("/admin/audit").at("/mismatches")).isEmpty();
        }
    }

    @Test
    void aTableWithOneOfOurNamesGetsAdviceThatWorks() {
        sql.run("create table player (score int)");

        assertThatThrownBy(() -> Service.start(database))
                .rootCause()
                .hasMessageContainingAll("\"player\" already exists", "currentSchema=NAME");

        assertThat(sql.lines("select tablename from pg_tables where schemaname = 'public'"))
                .containsExactlyInAnyOrder("player", "flyway_schema_history");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1:1?password=hunter2",
                "ada:hunter2@127.0.0.1:1/games",
                "ada:hunter2@127.0.0.1/games",
                "127.0.0.1:1/games;password=hunter2",
                "127.0.0.1:1/games?password=hunter2%"
            })
    void aMalformedUrlIsRefusedWithoutItsPassword(String url) {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            assertThatThrownBy(() -> Service.start(new TestDatabase("jdbc:postgresql://" + url, "ada", "")))
                    .rootCause()
                    .hasMessageContaining("must look like");
        } finally {
            System.setOut(console);
        }
        assertThat(printed.toString(UTF_8)).contains("must look like").doesNotContain("hunter2");
    }

    private String withParameter(String parameter) {
        return database.jdbcUrl() + (database.jdbcUrl().contains("?") ? "&" : "?") + parameter;
    }
}
