package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Behind a proxy that refuses the socket, the page plays by HTTP and its streams. */
class WithoutSocketIT {
    @RegisterExtension
    final Stage stage = new Stage();

    private Proxy network;

    @BeforeEach
    void refuseSockets() throws IOException {
        network = stage.network();
        network.refuseSockets(true);
    }

    @Test
    void tenOpenTabsAllPlayAndAllKeepUp() {
        Tab first = stage.visitor(network, "/");
        first.startAtOneScreen("Ann", "Ben");
        List<Tab> tabs = new ArrayList<>(List.of(first));
        while (tabs.size() < 10) {
            Tab tab = first.openAnotherTab(first.page.url());
            tab.seesHeadline("Ann’s turn");
            tabs.add(tab);
        }

        int[] squares = {1, 2, 3, 5, 4, 6, 8, 7, 9};
        for (int move = 0; move < squares.length; move++) {
            Tab tab = tabs.get(move);
            assertThat(tab.page.locator("[data-mark]")).hasCount(move);
            tab.play(squares[move]);
        }

        tabs.forEach(tab -> tab.seesHeadline("It’s a tie"));
    }

    @Test
    void aMoveWhoseAnswerIsLostIsSentAgainWithItsKey() {
        Tab tab = stage.visitor(network, "/");
        tab.awaitTurn();
        List<String> keys = new ArrayList<>();
        List<Integer> statuses = new ArrayList<>();
        tab.page.route("**/moves", route -> {
            keys.add(route.request().headerValue("Idempotency-Key"));
            statuses.add(route.fetch().status());
            route.fulfill(new Route.FulfillOptions().setStatus(502));
        });

        tab.square(1).click();
        tab.page.waitForCondition(() -> statuses.size() >= 2);
        tab.sees("Connection lost.");
        tab.page.unrouteAll();

        assertThat(tab.page.locator(".offline")).isHidden();
        assertThat(keys).doesNotContainNull().containsOnly(keys.get(0));
        assertThat(statuses).containsOnly(200);
        tab.seesBoard("O..", ".X.", "...");
    }

    @Test
    void aReadThatIsAnsweredAfterALaterMoveIsNoLoss() {
        Tab tab = stage.visitor(network, "/about");
        tab.page.route("**/games/*/stream*", route -> route.fulfill(new Route.FulfillOptions().setStatus(503)));
        tab.follow("Play");
        tab.awaitTurn();
        List<Runnable> answers = new ArrayList<>();
        tab.page.route("**/api/v1/games/*?live=true", route -> {
            APIResponse answer = route.fetch();
            answers.add(() -> route.fulfill(new Route.FulfillOptions().setResponse(answer)));
        });
        tab.page.waitForCondition(() -> answers.size() == 1);
        tab.play(1);
        tab.seesBoard("O..", ".X.", "...");

        answers.get(0).run();

        tab.page.waitForCondition(() -> answers.size() == 2);
        assertThat(tab.page.locator(".notice").count()).isZero();
        tab.seesBoard("O..", ".X.", "...");
    }

    @Test
    void aLimitedReadIsWaitedOut() {
        Tab tab = stage.visitor(network, "/about");
        tab.page.route(
                "**/api/v1/leaderboard*",
                route ->
                        route.fulfill(new Route.FulfillOptions().setStatus(429).setHeaders(Map.of("Retry-After", "4"))),
                new Page.RouteOptions().setTimes(1));

        tab.follow("Leaderboard");

        tab.seesHeadline("Leaderboard");
        assertThat(tab.page.locator(".error").count()).isZero();
    }

    @Test
    void aWatcherWhoseStreamAndOneReadAreRefusedStillFollowsTheGame() {
        Tab player = stage.visitor(network, "/");
        player.awaitTurn();
        Tab watcher = stage.visitor(network, "/about");
        watcher.page.route("**/stream*", route -> route.fulfill(new Route.FulfillOptions().setStatus(503)));
        watcher.page.navigate(player.page.url());
        watcher.sees("Watching");
        List<Route> refused = new ArrayList<>();
        watcher.page.route(
                "**/api/v1/games/*?live=true",
                route -> {
                    refused.add(route);
                    route.fulfill(new Route.FulfillOptions().setStatus(404));
                },
                new Page.RouteOptions().setTimes(1));
        watcher.page.waitForCondition(() -> !refused.isEmpty());
        player.play(1);

        watcher.seesBoard("O..", ".X.", "...");
    }
}
