package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClosedInstallationIT {
    @RegisterExtension
    final Stage stage = Stage.closed();

    @Test
    void aVisitorIsAskedToSignInAndNothingIsTriedThatWouldBeRefused() {
        Tab tab = stage.visitor("/help");
        List<String> asked = new ArrayList<>();
        tab.page.onRequest(request -> asked.add(request.url()));
        tab.sees("It also marks the blunders");
        tab.follow("About");
        tab.sees("which its other players can look at");
        tab.follow("Account");
        tab.sees("Your sign-in key");
        tab.seesNo("Your name");

        for (String address :
                List.of("/", "/leaderboard", "/players/computer-classic", "/games/any/replay", "/games/record")) {
            tab.page.navigate(stage.server().address() + address);
            tab.seesHeadline("Sign in to play");
        }

        assertThat(Axe.violations(tab.page)).isEmpty();
        assertThat(asked).isNotEmpty().noneMatch(url -> url.contains("/api/v1/") || url.contains("oidc-client-ts"));
    }

    @Test
    void anIssuedKeyOpensEveryViewUnderThePrefixUntilItIsWithdrawn() {
        Operator.Issued radia = stage.operator().issue("Radia");
        Tab tab = stage.visitor("/");
        tab.useKey(radia.token());
        tab.play(1, 8);
        tab.seesNo("Hint");
        tab.page.reload();
        tab.play(7, 9);
        tab.seesScore(0, 0, 1);

        tab.follow("Replay");
        tab.sees("Every move was solved exactly.");
        assertThat(tab.page.waitForDownload(() -> tab.follow("Download log")).path())
                .content()
                .contains("GameWon");
        assertThat(tab.page.waitForDownload(() -> tab.press("Download PSQ")).path())
                .content()
                .startsWith("Piskvorky 3x3");
        tab.follow("Records");
        tab.pasteRecord("h8 i9");
        tab.sees("This site does not analyse records.");
        tab.page.reload();
        assertThat(tab.page.waitForDownload(() -> tab.press("Download SGF")).path())
                .content()
                .contains(";W[ii]");
        tab.follow("Account: Radia");
        tab.rename("Radia P");
        tab.follow("Leaderboard");
        assertThat(tab.downloadBoard("other").path()).content().contains(",Radia P," + radia.id() + ",1,0,0");
        tab.follow("Radia P");
        assertThat(tab.page).hasURL(stage.server().address() + "/players/" + radia.id());

        stage.expectFailedRequests();
        stage.operator().replaceToken(radia.id());
        tab.seesHeadline("Sign in to play");
    }

    @Test
    void withoutASocketTheStreamsCarryTheToken() {
        Operator.Issued x = stage.operator().issue("Sophie");
        Operator.Issued o = stage.operator().issue("Thelma");
        String game = "/games/" + stage.operator().arrange(x.id(), o.id(), 600);
        Tab watcher = stage.visitor("about:blank");
        watcher.page.routeWebSocket("**/socket", WebSocketRoute::close);
        watcher.page.navigate(stage.server().address() + game);
        Map<String, Integer> streams = new HashMap<>();
        watcher.page.onResponse(response -> {
            if (response.url().contains("/stream")) {
                streams.put(response.url(), response.status());
            }
        });
        watcher.useKey(stage.operator().issue("Ursula").token());
        Tab player = stage.visitor(game);
        player.useKey(x.token());

        player.play(1);

        watcher.seesBoard("X..", "...", "...");
        watcher.page.waitForCondition(() -> streams.size() == 2);
        assertThat(streams.values()).containsOnly(200);
    }

    @Test
    void theReferenceOpensUnderThePrefix() {
        Tab tab = stage.visitor("/about");

        tab.find(AriaRole.LINK, "API reference").click();

        assertThat(tab.page).hasURL(stage.server().address() + "/docs");
        tab.sees("/leaderboard");
    }
}
