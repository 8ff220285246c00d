package dev.noughts.server.leaderboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.server.limits.TransitRoom;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import dev.noughts.server.wire.RawClient;
import dev.noughts.testdb.TestDatabase;
import java.io.IOException;
import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    private static final String CSV = "/leaderboard?format=csv";
    private static final String LARGE = CSV + "&period=2020-W10";
    private static final int LINES = 12_000;
    private static final String HEADER = "\uFEFFrank,name,id,wins,ties,losses";

    private static Service service;
    private static Sql sql;

    private final Client anyone = service.anyone();
    private final Client admin = service.admin();

    /** The large board has two players at each score, and names too long for a connection's buffers to take it. */
    @BeforeAll
    static void start() {
        service = Service.start(TestDatabase.create());
        sql = new Sql(service.database());
        sql.run("""
                insert into player (id, name) select 'p' || n, repeat('x', 900) from generate_series(0, %1$d - 1) n;
                -- No real name is so long, and each registration would wait for the looks of a thousand.
                delete from name_unread;
                insert into view_standing select (n / 2)::bigint << 32, 1500, 350, 0.06, n / 2, 0, 1, true, 'p' || n, '%2$s'
                from generate_series(0, %1$d - 1) n;
                insert into view_score select score, count(*), board from view_standing group by 1, 3
                """.formatted(LINES, "week:2020-W10"));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void everyBoardHasTheLinesOfItsJson() {
        Client ada = service.player();
        Client bob = service.player();
        String tag = "\"Cup\"; 杯/..";
        ada.beat(bob);
        ada.tieWith(service.player());
        ada.play(ada.start("{'opponent':{'type':'guest','name':'Tom'}}"), 1, 4, 2, 5, 3);
        String arranged = admin.post("/admin/games", Map.of("X", bob.id(), "O", ada.id(), "first", "X", "tag", tag))
                .id();
        bob.alternate(ada, arranged, 1, 4, 2, 5, 3);
        bot("Robby").beat(bot("Marvin"));

        String ofTag = "tag=" + URLEncoder.encode(tag, UTF_8);
        for (String board : List.of(
                "period=all",
                "period=week",
                "by=rating",
                "season=1",
                "season=current&by=rating",
                "season=1&bots=true",
                "host=" + ada.id(),
                "players=" + bob.id(),
                ofTag)) {
            String more = board.contains("rating") ? ",rating,deviation,provisional" : "";
            List<String> fields = List.of(("rank,player/id,wins,ties,losses" + more).split(","));
            List<String> lines =
                    anyone.get(CSV + "&limit=1&" + board).body().lines().toList();

            assertThat(lines.get(0)).isEqualTo(HEADER + more);
            assertThat(lines.stream().skip(1).map(line -> line.replaceFirst(",.*,(?=[-\\w]{36},)", ",")))
                    .isNotEmpty()
                    .containsExactlyElementsOf(anyone.get("/leaderboard?format=json&" + board)
                            .at("/entries")
                            .valueStream()
                            .map(entry -> String.join(
                                    ",",
                                    fields.stream()
                                            .map(field -> entry.at("/" + field).asString())
                                            .toList()))
                            .toList());
        }
        Answer file = anyone.get(CSV + "&" + ofTag);
        assertThat(file.header("Content-Type")).isEqualToIgnoringCase("text/csv;charset=utf-8");
        assertThat(file.header("Content-Disposition")).isEqualTo("attachment; filename=\"leaderboard-tag-Cup.csv\"");
        assertThat(anyone.get(CSV + "&tag=unused").body()).isEqualTo(HEADER + "\r\n");
        assertThat(anyone.get(CSV + "&around=" + ada.id()).refused(400, "invalid-request"))
                .contains("around", "csv");
        assertThat(anyone.get(CSV + "&cursor=x").refused(400, "invalid-request"))
                .contains("cursor", "csv");
        assertThat(anyone.get("/leaderboard?format=xls").refused(400, "invalid-request"))
                .contains("format", "csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1          | '=1+1
            +1            | '+1
            -2+3          | '-2+3
            @SUM(A1)      | '@SUM(A1)
            ＝2＋2         | '＝2＋2
            a;=3+3;       | a;'=3+3;
            "=4",x        | "'""=4"",x"
            Jo, "J" Smith | "Jo, ""J"" Smith"
            Anne-Marie;-) | Anne-Marie;-)
            李 ليلى Ю 🙂   | 李 ليلى Ю 🙂
            """)
    void namesAndExternalIdsStayText(String typed, String cell) {
        Answer created = admin.post("/admin/players", Map.of("name", typed, "externalId", typed))
                .expect(201);
        anyone.withToken(created.text("/token")).beat(service.player());

        assertThat(admin.get(CSV + "&players=" + created.id()).body())
                .isEqualTo(HEADER + ",externalId\r\n1,%s,%s,1,0,0,%s\r\n".formatted(cell, created.id(), cell));
    }

    @Test
    void externalIdsNeedTheScopeResults() {
        Answer withIds = key("results").get(CSV);

        assertThat(withIds.body()).startsWith(HEADER + ",externalId\r\n");
        assertThat(withIds.header("Cache-Control")).isEqualTo("no-store");
        assertThat(List.of(key("players"), service.player(), anyone))
                .allMatch(reader -> reader.get(CSV).body().startsWith(HEADER + "\r\n"));
    }

    @Test
    void aLargeBoardIsOfOneMomentOrIsRefused() throws SQLException {
        String swap = "update view_standing set score = (%d::bigint << 32) - score where board = 'week:2020-W10'"
                .formatted(LINES / 2 - 1);
        CompletableFuture<Answer> download;
        try (Connection unused = sql.holding("lock player_external_id")) {
            download = stalledAfterItsFirstPage();
            sql.run(swap);
        }
        sql.run(swap);

        Answer file = download.join().expect(200);
        List<String> lines = file.body().lines().skip(1).toList();
        assertThat(file.header("Content-Length")).isEqualTo("" + file.body().getBytes(UTF_8).length);
        assertThat(lines.stream().map(line -> line.split(",", -1)[2]).distinct().count())
                .isEqualTo(LINES);
        assertThat(lines.stream()
                        .map(line -> line.replaceFirst(",x+,p\\d+", ""))
                        .toList())
                .isEqualTo(IntStream.range(0, LINES)
                        .mapToObj(n -> (n / 2 * 2 + 1) + "," + (LINES - 1 - n) / 2 + ",0,1,")
                        .toList());

        CompletableFuture<Void> likeARebuild;
        try (Connection unused = sql.holding("lock player_external_id")) {
            download = stalledAfterItsFirstPage();
            likeARebuild = CompletableFuture.runAsync(() -> sql.run("begin; lock view_standing; commit"));
            awaitWaiterFor("view_standing");
        }
        likeARebuild.join();
        assertThat(download.join().refused(503, "unavailable")).contains("rebuilt");
        assertThat(download.join().header("Content-Disposition")).isNull();
    }

    @Test
    void slowReadersHoldOnlyTheirFilesAndAreFew() throws IOException {
        try (RawClient one = new RawClient(anyone, "GET " + LARGE)) {
            assertThat(one.status()).isEqualTo(200);
            try (RawClient two = new RawClient(anyone, "GET " + LARGE)) {
                assertThat(two.status()).isEqualTo(200);

                assertThat(anyone.get(LARGE).refused(503, "unavailable")).contains("downloads");
                anyone.get(CSV).expect(200);
                sql.run("begin; set local lock_timeout = '1s'; lock view_standing; commit");
            }
            await().until(() -> anyone.get(LARGE).status() == 200);
        }
        await().until(() -> service.bean(TransitRoom.class).waiting() == 0);
    }

    private CompletableFuture<Answer> stalledAfterItsFirstPage() {
        CompletableFuture<Answer> download = CompletableFuture.supplyAsync(() -> admin.get(LARGE));
        awaitWaiterFor("player_external_id");
        return download;
    }

    private static void awaitWaiterFor(String table) {
        await().until(() ->
                sql.number("select count(*) from pg_locks where not granted and relation = '" + table + "'::regclass")
                        > 0);
    }

    private Client key(String scope) {
        return anyone.withToken(admin.post("/admin/keys", "{'name':'Site','scopes':['" + scope + "']}")
                .text("/token"));
    }

    private Client bot(String name) {
        return anyone.withToken(
                anyone.post("/players", Map.of("name", name, "bot", true)).text("/token"));
    }
}
