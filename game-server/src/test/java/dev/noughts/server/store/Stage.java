package dev.noughts.server.store;

import static org.awaitility.Awaitility.await;

import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.MovableClock;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Sql;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The service whose store is being recorded, those who appear throughout, and what it will be asked at the end. */
final class Stage {
    final Service service;
    final Client admin;
    final Client ada;
    final Client zoe;
    final List<Question> questions = new ArrayList<>();
    private final MovableClock clock;

    Stage(Service service, MovableClock clock) {
        this.service = service;
        this.clock = clock;
        admin = service.admin();
        Answer registered = service.anyone().post("/players", Map.of("name", "Ada", "token", StoreRecorder.TOKEN));
        ada = new Client(service.address(), StoreRecorder.TOKEN, registered.id(), "Ada");
        zoe = service.player("Zoë 👩‍🚀");
    }

    /** A player whom an application has made. */
    Client linked(String name, boolean bot) {
        Answer made = admin.post("/admin/players", Map.of("externalId", "site|" + name, "name", name, "bot", bot))
                .expect(201);
        return new Client(service.address(), made.text("/token"), made.id(), name);
    }

    String arrange(String x, String o, String settings) {
        return admin.post("/admin/games", "{'X':'%s','O':'%s',%s}".formatted(x, o, settings))
                .expect(201)
                .id();
    }

    void letTimeRunOut(int seconds, String... games) {
        // A service that has just started spares every clock, as after an outage.
        new Sql(service.database()).run("update uptime set since = now() - interval '1 hour'");
        clock.advance(Duration.ofSeconds(seconds));
        for (String game : games) {
            await().until(() -> !ada.game(game).at("/result").isNull());
        }
    }

    void willRead(String... paths) {
        willReadWith(StoreRecorder.TOKEN, paths);
    }

    void willReadWith(String token, String... paths) {
        for (String path : paths) {
            questions.add(new Question(path, new Question.How(token, null, null)));
        }
    }

    /** Creates something now, and will repeat the request with its key. */
    Answer createOnce(Client creator, String path, String body) {
        String token = creator.equals(admin) ? Question.ADMIN : creator.token();
        questions.add(new Question(path, new Question.How(token, body, "once")));
        return creator.post(path, body, "Idempotency-Key", "once").expect(201);
    }

    void willBeRefused(String token, String path, String body) {
        questions.add(new Question(path, new Question.How(token, body, null)));
    }
}
