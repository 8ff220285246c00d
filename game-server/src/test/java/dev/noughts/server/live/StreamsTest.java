package dev.noughts.server.live;

import static dev.noughts.server.support.Answer.beforeRating;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.query.live.LiveFeed;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Events;
import dev.noughts.server.support.Service;
import dev.noughts.server.support.Together;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StreamsTest {
    private static final String LAST = "Last-Event-ID";

    private final Service service = Service.shared();
    private final Client ada = service.player();
    private final Client bob = service.player();

    @Test
    void streamsThatTheirClientsAbandonHarmNoOtherRequest() {
        Together.run(4, client -> {
            for (int game = 0; game < 10; game++) {
                aStreamCutAndResumedAtEveryEventGivesTheReplay();
            }
            return client;
        });
    }

    @Test
    void aStreamCutAndResumedAtEveryEventGivesTheReplay() {
        String game = ada.start("{'opponent':{'type':'link'}}");
        List<Runnable> causes = new ArrayList<>(List.of(() -> {}, () -> bob.post("/games/" + game + "/join")));
        int[] squares = {1, 4, 2, 5, 3};
        IntStream.range(0, 5).forEach(i -> causes.add(() -> (i % 2 == 0 ? ada : bob).move(game, squares[i])));
        causes.add(() -> {});

        List<JsonNode> seen = new ArrayList<>();
        String last = "0";
        for (Runnable cause : causes) {
            try (Events stream = service.anyone().stream("/games/" + game + "/stream?after=0", LAST, last)) {
                cause.run();
                Events.Event event = stream.next();
                seen.add(beforeRating(event.data()));
                last = event.id();
            }
        }

        assertThat(seen)
                .isEqualTo(ada.get("/games/" + game + "/replay")
                        .at("/frames")
                        .valueStream()
                        .map(Answer::beforeRating)
                        .toList());
        ada.get("/games/" + game + "/stream", LAST, last).expect(204);
        ada.get("/games/" + game + "/stream", LAST, "9").refused(409, "version-conflict");
        ada.get("/games/" + UUID.randomUUID() + "/stream", "Accept", "text/event-stream")
                .refused(404, "not-found");
    }

    @Test
    void streamsOpenedInTheMiddleOfPlayEachSeeEveryEventOnce() {
        String game = ada.start("{'opponent':{'type':'guest','name':'G'},'size':'6x6x6'}");
        List<CompletableFuture<Events>> streams = new ArrayList<>();

        for (int square = 1; square <= 24; square++) {
            streams.add(CompletableFuture.supplyAsync(
                    () -> ada.stream("/games/" + game + "/stream"), task -> new Thread(task).start()));
            ada.move(game, square).expect(200);
        }
        ada.post("/games/" + game + "/abort").expect(200);

        List<String> versions =
                IntStream.rangeClosed(1, 26).mapToObj(String::valueOf).toList();
        streams.forEach(stream ->
                assertThat(stream.join().rest()).extracting(Events.Event::id).isEqualTo(versions));
    }

    @Test
    void aPlayersStreamStartsWithWhatIsOpenAndCatchesUpOnWhatEndedMeanwhile() {
        ada.beat(bob);
        String open = ada.startWith(bob, "");
        String invitation;
        String last;
        try (Events stream = ada.stream("/me/stream")) {
            assertThat(stream.next().text("/id")).isEqualTo(open);
            invitation = bob.start("{'opponent':{'type':'player','name':'" + ada.name() + "'}}");
            Events.Event invited = stream.next();
            assertThat(invited.text("/invited/id")).isEqualTo(ada.id());
            last = invited.id();
        }
        bob.post("/games/" + open + "/resign").expect(200);

        try (Events stream = ada.stream("/me/stream", LAST, last)) {
            Events.Event ended = stream.next();
            assertThat(ended.text("/id") + " " + ended.text("/status")).isEqualTo(open + " won");
            assertThat(ended.id()).as("a cut here must repeat the list").isEqualTo(last);
            assertThat(stream.next().text("/id")).isEqualTo(invitation);

            ada.post("/games/" + invitation + "/join").expect(200);
            bob.alternate(ada, invitation, 1, 4, 2, 5, 3);
            assertThat(Stream.generate(stream::next).limit(6).map(event -> event.text("/version")))
                    .containsExactly("2", "3", "4", "5", "6", "8");
        }
    }

    @Test
    void soItDoesWhileTheFeedIsBehind() {
        CompletableFuture<Void> released = new CompletableFuture<>();
        Runnable stopListening = service.bean(LiveFeed.class).listen(new PlayerId(bob.id()), frame -> released.join());
        try {
            String ended = ada.beat(bob).id();
            String open = ada.startWith(bob, "");
            try (Events fresh = ada.stream("/me/stream");
                    Events resumed = ada.stream("/me/stream", LAST, "0")) {
                released.complete(null);
                ada.move(open, 5).expect(200);

                assertThat(Stream.generate(fresh::next).limit(2).map(StreamsTest::idAndVersion))
                        .containsExactly(open + " 2", open + " 3");
                assertThat(Stream.generate(resumed::next).limit(3).map(StreamsTest::idAndVersion))
                        .containsExactly(ended + " 8", open + " 2", open + " 3");
            }
        } finally {
            released.complete(null);
            stopListening.run();
        }
    }

    private static String idAndVersion(Events.Event event) {
        return event.text("/id") + " " + event.text("/version");
    }

    @Test
    void aListOfSeveralPagesHasEachGameOnceAndOnlyItsLastIdMovesOn() {
        List<String> games = Stream.generate(() -> ada.start("{'opponent':{'type':'link'}}"))
                .limit(140)
                .toList();
        games.subList(0, 30)
                .forEach(game -> ada.post("/games/" + game + "/abort").expect(200));

        try (Events stream = ada.stream("/me/stream", LAST, "0")) {
            List<Events.Event> list = Stream.generate(stream::next).limit(140).toList();

            assertThat(list).extracting(event -> event.text("/id")).isEqualTo(games);
            assertThat(list.subList(0, 139)).extracting(Events.Event::id).containsOnly("0");
            assertThat(list.get(139).id()).isNotEqualTo("0");
        }
    }

    @Test
    void playersStreamsOpenedInTheMiddleOfPlayNeitherRepeatNorSkipAVersion() {
        for (int i = 0; i < 20; i++) {
            ada.start("{'opponent':{'type':'link'}}");
        }
        String game = ada.start("{'opponent':{'type':'guest','name':'G'},'size':'6x6x6'}");
        List<CompletableFuture<Events>> opening = new ArrayList<>();
        for (int square = 1; square <= 24; square++) {
            opening.add(
                    CompletableFuture.supplyAsync(() -> ada.stream("/me/stream"), task -> new Thread(task).start()));
            ada.move(game, square).expect(200);
        }
        List<Events> streams = opening.stream().map(CompletableFuture::join).toList();
        ada.move(game, 25).expect(200);

        for (Events stream : streams) {
            try (stream) {
                Iterator<Integer> versions = Stream.generate(stream::next)
                        .filter(event -> event.text("/id").equals(game))
                        .map(event -> event.data().at("/version").intValue())
                        .iterator();
                for (int version = versions.next(); version < 26; version++) {
                    assertThat(versions.next()).isEqualTo(version + 1);
                }
            }
        }
    }
}
