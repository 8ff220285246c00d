package dev.noughts.server.leaderboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.noughts.log.view.Views;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Service;
import dev.noughts.testdb.TestDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever happens, in whatever batches, the live views are what a rebuild, an audit and an import make of the log. */
@Tag("slow")
class LiveEqualsRebuiltTest {
    private static final int STEPS = 250;

    private final List<Client> players = new ArrayList<>();
    private final List<String> results = new ArrayList<>();
    private final Set<Client> banned = new HashSet<>();
    private Random random;
    private Client admin;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void afterRandomGamesSeasonsVoidsBansAndDeletions(long seed) {
        random = new Random(seed);
        MovableClock clock = new MovableClock("2026-12-26T12:00:00Z");
        byte[] export;
        Map<String, List<String>> live;
        try (Service service = Service.start(TestDatabase.create(), clock)) {
            admin = service.admin();
            IntStream.range(0, 6).forEach(number -> players.add(register(service, "P" + number, number > 3)));
            for (int step = 0; step < STEPS; step++) {
                act(service, clock, step);
            }
            await().until(() -> service.bean(Views.class).catchUp()
                    && service.jdbc()
                                    .sql("select count(*) from view_owed_ban")
                                    .query(Long.class)
                                    .single()
                            == 0);
            live = everyViewRow(service);
            assertThat(List.of("GameVoided", "SeasonStarted", "PlayerBanned", "BanLifted"))
                    .allMatch(type -> count(type) > 1);
            assertThat(admin.post("/admin/audit").expect(200).at("/mismatches")).isEmpty();

            service.rebuild();

            assertThat(everyViewRow(service)).isEqualTo(live);
            export = admin.get("/admin/export").body().getBytes(UTF_8);
        }
        try (Service copy = Service.start(TestDatabase.create(), clock)) {
            copy.admin().post("/admin/import", export).expect(200);

            assertThat(everyViewRow(copy)).isEqualTo(live);
        }
    }

    private void act(Service service, MovableClock clock, int step) {
        Client someone = any(players);
        int kind = random.nextInt(100);
        if (kind < 72) {
            play(someone);
        } else if (kind < 86 && !results.isEmpty()) {
            admin.post("/admin/games/" + any(results) + "/void", "{'reason':'A test'}")
                    .expect(200);
        } else if (kind < 90 && banned.size() < 2 && banned.add(someone)) {
            admin.post(banOf(someone), Map.of("reason", "A test", "voidResults", random.nextInt(3) == 0))
                    .expect(200);
        } else if (kind < 95) {
            players.stream()
                    .filter(banned::remove)
                    .forEach(player -> admin.send("DELETE", banOf(player), "").expect(204));
        } else if (kind < 97) {
            admin.post("/admin/seasons").expect(201);
        } else if (kind < 99) {
            clock.advance(Duration.ofHours(20));
        } else {
            admin.send("DELETE", "/admin/players/" + someone.id(), "").expect(204);
            players.set(players.indexOf(someone), register(service, "P" + (10 + step), random.nextBoolean()));
        }
        // A reader cuts the followers' batches short.
        if (random.nextInt(4) == 0) {
            service.bean(Views.class).catchUp();
        }
    }

    /** The first two meet most, so that they pass the daily cap. */
    private void play(Client someone) {
        boolean rivals = random.nextBoolean();
        Client x = rivals ? players.get(0) : someone;
        Client o = rivals ? players.get(1) : any(players);
        if (banned.contains(x) || banned.contains(o)) {
            return;
        }
        if (x.equals(o)) {
            String against = random.nextBoolean() ? "" : "{'opponent':{'type':'guest','name':'Guest'}}";
            results.add(x.post("/games/" + x.play(x.start(against), 1).id() + "/resign")
                    .expect(200)
                    .id());
            return;
        }
        String size = any(List.of("3x3x3", "3x3x3", "5x5x5"));
        String game = random.nextInt(4) == 0
                ? admin.post("/admin/games", Map.of("X", x.id(), "O", o.id(), "tag", any(List.of("cup", "league"))))
                        .expect(201)
                        .id()
                : x.startWith(o, "'size':'" + size + "'");
        int[] moves =
                any(List.of(new int[] {1}, new int[] {1, 2}, new int[] {1, 2}, new int[] {1, 2, 3, 5, 4, 6, 8, 7, 9}));
        if (x.alternate(o, game, moves).text("/result") == null) {
            any(List.of(x, o)).post("/games/" + game + "/resign").expect(200);
        }
        results.add(game);
    }

    private long count(String type) {
        return admin.get("/admin/export")
                .body()
                .lines()
                .filter(line -> line.contains("\"event\":\"" + type + "\""))
                .count();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String banOf(Client player) {
        return "/admin/players/" + player.id() + "/ban";
    }

    private static Client register(Service service, String name, boolean bot) {
        Answer player = service.anyone()
                .post("/players", Map.of("name", name, "bot", bot))
                .expect(201);
        return new Client(service.address(), player.text("/token"), player.id(), name);
    }

    private static Map<String, List<String>> everyViewRow(Service service) {
        Views views = service.bean(Views.class);
        await().until(views::catchUp);
        return views.all().stream()
                .flatMap(view -> view.tables().stream())
                .collect(toMap(
                        table -> table,
                        table -> service.jdbc()
                                .sql("select t::text from " + table + " t order by 1")
                                .query(String.class)
                                .list()));
    }
}
