package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReplayIT {
    private static final String LARGE = "{'size':'15x15x5','opponent':{'type':'guest','name':'Guest'}}";

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aMissedWinIsMarkedOnceTheEngineIsFree() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/about");
        Bystander host = new Bystander(tab, "Misser");
        String game = host.end(host.play(LARGE, 113, 112, 114, 1, 115, 15, 116, 211, 30), "resign");
        tab.page.route(
                "**/analysis",
                route ->
                        route.fulfill(new Route.FulfillOptions().setStatus(429).setHeaders(Map.of("Retry-After", "1"))),
                new Page.RouteOptions().setTimes(1));

        tab.page.navigate("/games/" + game + "/replay");
        tab.press("Last event");
        tab.press("Previous event");

        tab.seesHeadline("Move 9 misses a win");
        assertThat(tab.page.locator(".log [aria-current]")).containsText("Missed win. l8 wins.");
        assertThat(tab.page.locator(".square.suggested")).hasAttribute("data-square", "117");
    }

    @Test
    void playGoesOnFromAnyUndecidedPositionWithItsMarksAndTheGameCanBeDownloaded() {
        Tab tab = stage.visitor("/");
        tab.play(1, 8, 7, 9);
        tab.follow("Replay");
        assertThat(tab.page.waitForDownload(() -> tab.press("Download Moves")).path())
                .content()
                .contains("a1 b2 b3");
        tab.press("Last event");
        assertThat(tab.find(AriaRole.BUTTON, "Play on from here")).isDisabled();

        tab.type("Event", "4");
        tab.press("Play on from here");
        tab.sees("O has its first square, and X moves next.");
        tab.start();

        tab.seesBoard("O..", ".X.", ".O.");
        tab.seesHeadline("Your turn");
        tab.play(7);
        assertThat(tab.square(7)).hasAttribute("data-mark", "X");
    }

    @Test
    void anUnfinishedGameStepsByArrowsAfterAClickOnTheBoardAndIsNotAnalysed() {
        Tab tab = stage.visitor("/about");
        Bystander host = new Bystander(tab, "Stepper");
        Bystander other = new Bystander(tab, "Joiner");
        String game = other.end(host.play("{'opponent':{'type':'link'}}"), "join");
        host.send("POST", "/games/" + game + "/moves", "{'square':5}");
        other.send("POST", "/games/" + game + "/moves", "{'square':1}");
        List<String> asked = new ArrayList<>();
        tab.page.onRequest(request -> asked.add(request.url()));
        tab.page.navigate("/games/" + game + "/replay");

        tab.square(5).click();
        for (String key : List.of("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")) {
            tab.page.keyboard().press(key);
        }

        tab.seesHeadline("Move 1");
        assertThat(tab.page.locator(".log [aria-current] .number")).hasText("1");
        tab.sees("Blunders are marked once the game is over.");
        assertThat(asked).noneMatch(address -> address.contains("analysis"));
    }
}
