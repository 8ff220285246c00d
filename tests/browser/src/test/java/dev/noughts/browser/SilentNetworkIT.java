package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.RequestOptions;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SilentNetworkIT {
    @RegisterExtension
    final Stage stage = new Stage();

    private Proxy network;

    @BeforeEach
    void connect() throws IOException {
        network = stage.network();
    }

    @ParameterizedTest(name = "sockets refused: {0}")
    @ValueSource(booleans = {false, true})
    void anInvitationTheOthersMoveAndOnesOwnAllGetPastConnectionsThatHaveDied(boolean refused) {
        network.refuseSockets(refused);
        Tab ann = stage.player(network, "Lift " + refused);
        Tab opponent = stage.player("Stairs " + refused);
        List<String> posted = new ArrayList<>();
        ann.page.onRequest(request -> posted.add(request.method() + " " + request.url()));

        network.silence();
        opponent.challenge(ann, "30 s");
        ann.seesHeadline(opponent.name() + "’s turn");

        network.silence();
        opponent.play(1);
        ann.seesHeadline("Your turn");

        network.silence();
        ann.square(5).click();
        ann.sees("Sending your move…");
        opponent.seesBoard("X..", ".O.", "...");
        ann.seesBoard("X..", ".O.", "...");
        assertThat(ann.page.locator(".offline, .notice")).hasCount(0);
        assertThat(posted.stream().anyMatch(request -> request.matches("POST .*/moves")))
                .isEqualTo(refused);
    }

    @Test
    void aMoveCutOffByAReloadIsPlayedOrReported() {
        Tab ann = stage.player(network, "Reloader");
        Tab opponent = stage.player("Patient");
        String game = ann.page.url();
        network.silence();
        ann.square(1).click();
        ann.page.navigate("about:blank");
        network.cut();
        ann.page.navigate(game);
        ann.seesBoard("O..", ".X.", "...");

        ann.challenge(opponent);
        ann.awaitTurn();
        network.silence();
        ann.square(1).click();
        ann.page.navigate("about:blank");
        opponent.press("Call off");
        opponent.seesHeadline("Game called off");
        network.cut();
        ann.page.navigate("/help");
        ann.sees("The game had moved on, so your move was not played.");
    }

    @Test
    void whatWasCancelledOrReplacedOfflineIsNeverSent() {
        Tab ann = stage.player(network, "Waverer");
        Tab friend = stage.player("Inviter");
        friend.invite("Waverer");
        ann.sees("Inviter invites you to play");
        Tab account = ann.openAnotherTab("/account");
        account.seesHeadline("Account");
        String game = ann.page.url();

        // What is sent now is delivered later, as TCP does after a lift.
        network.stall();
        ann.press("Accept");
        ann.sees("Joining the game…");
        ann.press("Cancel");
        ann.press("New game");
        ann.choose("Friend");
        ann.press("Start game");
        ann.sees("Waiting for a connection…");
        ann.page.keyboard().press("Escape");
        for (String name : List.of("Older wish", "Newer wish")) {
            account.type("Your name", name);
            account.press("Rename");
            account.sees("Renaming you to " + name + "…");
        }
        network.resume();

        account.sees("You are now Newer wish.");
        ann.play(1);
        ann.seesBoard("O..", ".X.", "...");
        assertThat(ann.page).hasURL(game);
        assertThat(ann.asks("GET", "/me")).contains("Newer wish");
        assertThat(ann.asks("GET", "/games?player=ME")).doesNotContain("\"link\"");
        friend.seesHeadline("Waiting for Newer wish");
    }

    @ParameterizedTest(name = "it had arrived: {0}")
    @ValueSource(booleans = {false, true})
    void aStartThatIsCancelledWithNoAnswerIsTakenBack(boolean arrived) {
        network.refuseSockets(true);
        Tab ann = stage.player(network, "Regretful " + arrived);
        List<Route> held = new ArrayList<>();
        ann.page.route("**/api/v1/games", route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        ann.press("New game");
        ann.choose("Quick match", "15×15", "5 min");
        ann.press("Start game");
        ann.page.waitForCondition(() -> !held.isEmpty());
        Request start = held.get(0).request();
        RequestOptions copy = RequestOptions.create().setData(start.postData());
        List.of("authorization", "idempotency-key")
                .forEach(name -> copy.setHeader(name, start.headers().get(name)));
        if (arrived) {
            assertThat(ann.page.request().post(start.url(), copy).status()).isEqualTo(201);
        }

        ann.page.keyboard().press("Escape");
        ann.page.waitForResponse("**/abort", () -> held.get(0).abort());

        assertThat(ann.page.request().post(start.url(), copy).status()).isEqualTo(arrived ? 200 : 422);
        assertThat(ann.asks("GET", "/games?player=ME&status=waiting")).contains("\"games\":[]");
    }

    @Test
    void theCountdownIgnoresTheDevicesClockAndShowsTheExtraTimeAfterAnOutage() throws IOException {
        Tab ann = stage.player(network, "Timely");
        ann.startGame("Computer", "1 min");
        ann.play(1);
        ann.awaitTurn();
        Locator clock = ann.page.getByRole(AriaRole.TIMER);

        ann.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000; }");
        assertThat(clock).hasText(Pattern.compile("0:5[0-5]|0:4\\d"));

        ann.press("Restart");
        ann.reachesNextGameBy(() -> ann.answer("Start again"));
        ann.startGame("Computer", "10 s");
        ann.play(1);
        ann.awaitTurn();
        stage.server().stop();
        assertThat(clock).hasText("0:00");
        stage.server().ensureRunning();

        ann.sees("The server was away, so this move has extra time.");
        assertThat(clock).not().hasText("0:00");
        ann.sees("Timely ran out of time.");
    }

    @Test
    void aWatcherSeesTheRematchWithOrWithoutASocket() {
        Tab host = stage.player("Showman");
        Tab other = stage.player("Sidekick");
        host.challenge(other);
        String game = URI.create(host.page.url()).getPath();
        network.refuseSockets(true);
        List<Tab> watchers = List.of(stage.visitor(game), stage.visitor(network, game));
        host.play(1);
        other.play(2);
        host.press("Resign");
        host.answer("Resign");
        watchers.forEach(tab -> tab.seesHeadline("Sidekick wins"));

        host.playAgain();
        other.press("Accept");
        other.play(5);

        for (Tab watcher : watchers) {
            watcher.follow("Next game");
            watcher.seesBoard("...", ".O.", "...");
        }
    }
}
