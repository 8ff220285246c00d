package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EmbeddingIT {
    private static final String DENY_STORAGE = """
            for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"]) {
              Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
            }""";

    @RegisterExtension
    final Stage stage = Stage.closed();

    @Test
    void oneTokenPostedOnLoadSignsInAFrameThatHasNoStorageAndIsStillReadingItsSettings() {
        Embedding site = site();
        site.page.addInitScript(DENY_STORAGE);
        List<Route> held = new ArrayList<>();
        site.page.route("**/installation", held::add, new Page.RouteOptions().setTimes(1));

        site.embed(game(), stage.provider().tokenFor("Edith"));
        site.page.waitForCondition(() -> !held.isEmpty());
        site.page.frames().get(1).waitForLoadState();
        held.get(0).resume();

        site.isPlayedBy("Edith");
        site.click(1);
        site.seesPlayed(5);
        site.find(".account").click();
        site.sees("The site around this game signs you in and out.");
        assertThat(site.find("main button")).hasText(new String[] {"Rename"});
    }

    @Test
    void theFrameAsksForEachNextTokenInTimeAndKeepsItsSocket() {
        Embedding site = site();
        List<String> hellos = new ArrayList<>();
        List<WebSocket> sockets = new ArrayList<>();
        site.page.onWebSocket(socket -> {
            sockets.add(socket);
            socket.onFrameSent(frame -> {
                if (frame.text().contains("hello")) {
                    hellos.add(frame.text());
                }
            });
        });
        site.answerWith(() -> stage.provider().tokenFor("Brief Hedy"));
        stage.expectFailedRequests();
        site.embed(game());
        site.isPlayedBy("Brief Hedy");

        site.page.waitForCondition(() -> hellos.size() >= sockets.size() + 3);

        site.click(1);
        site.seesPlayed(5);
    }

    @Test
    void aMoveWaitsWhileTheTokenIsRefusedAndIsPlayedWithTheNext() {
        stage.expectFailedRequests();
        Operator.Issued joan = stage.operator().issue("Joan");
        Embedding site = site();
        site.embed(game(), joan.token());
        site.isPlayedBy("Joan");

        String next = stage.operator().replaceToken(joan.id());
        site.sees("Your sign-in has expired");
        site.click(1);
        site.sees("Sending your move…");
        site.answerWith(() -> next);

        site.seesPlayed(5);
        assertThat(site.find(".messages")).not().containsText("expired");
    }

    @Test
    void anotherPersonsTokenSwitchesThePlayerAndNullSignsOut() {
        Embedding site = site();
        site.embed(game(), stage.provider().tokenFor("Karen"));
        site.click(1);
        site.seesPlayed(5);

        site.post(stage.provider().tokenFor("Lynn"));
        site.isPlayedBy("Lynn");
        assertThat(site.find("[data-mark]")).hasCount(0);
        assertThat(site.find("body")).not().containsText("Karen");

        site.post(stage.provider().tokenFor("Karen"));
        site.isPlayedBy("Karen");
        site.post(null);
        site.sees("Sign in to play");
    }

    @Test
    void aPlayerSavedInTheBrowserIsLeftAsItWas() {
        Tab tab = stage.visitor("/");
        tab.useKey(stage.operator().issue("Mary").token());
        tab.play(1);
        Embedding site = stage.sameSiteIn(tab);

        site.embed(game(), stage.provider().tokenFor("Nancy"));
        site.isPlayedBy("Nancy");
        site.click(9);
        site.seesPlayed(9);
        site.post(null);

        site.isPlayedBy("Mary");
        site.seesPlayed(1);
    }

    @Test
    void aBadTokenIsReportedAndOnlyTheParentIsHeard() {
        stage.expectFailedRequests();
        Embedding site = site();
        site.embed(game(), "not a token");
        site.sees("What it sent is not a token.");
        site.post("x".repeat(43));
        site.sees("This site could not sign you in. The server does not know the token.");
        site.post(stage.provider().expiredTokenFor("Olga"));
        site.sees("This site could not sign you in. The JWT ");

        String siblings = stage.provider().tokenFor("Sibling");
        List<String> tried = new ArrayList<>();
        site.page.onRequest(request -> tried.add(request.headers().get("authorization")));
        site.page.evaluate("""
                (token) => document.body.appendChild(document.createElement("iframe")).contentWindow
                  .eval(`parent.game.contentWindow.postMessage({ type: "noughts-token", token: "${token}" }, "*")`)
                """, siblings);
        site.post(stage.provider().tokenFor("Olga"));

        site.isPlayedBy("Olga");
        assertThat(tried).isNotEmpty().doesNotContain("Bearer " + siblings);
    }

    @Test
    void aParentWhoseOriginIsNotListedIsNotHeard() {
        Embedding site = site();
        // The security policy would keep such a parent from framing the page at all.
        site.page.route(
                "**/installation",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("application/json")
                        .setBody("{\"registration\": \"closed\", \"frameAncestors\": [\"https://site.example\"]}")));

        site.embed(game(), stage.provider().tokenFor("Pat"));

        site.sees("Your sign-in key");
    }

    @Test
    void aProviderThatTheServerCannotReachIsNamedAndWaitedFor() {
        stage.expectFailedRequests();
        Embedding site = site();
        site.page.route(
                "**/api/v1/me",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(503)
                        .setContentType("application/problem+json")
                        .setBody("{\"waitingFor\": \"identity-provider\"}")));

        site.embed(game(), stage.provider().tokenFor("Queenie"));

        site.sees("The server cannot reach the sign-in provider.");
        site.page.unrouteAll();
        site.isPlayedBy("Queenie");
    }

    private Embedding site() {
        return stage.siteIn(stage.visitor("about:blank"));
    }

    private String game() {
        return stage.server().address() + "/";
    }
}
