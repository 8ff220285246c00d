package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SeasonsIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aSeasonStandsBesideAllTimeAndEveryBoardHasAnAddress() {
        Tab tab = stage.visitor("/about");
        stage.operator().post("/seasons", "{'name':'Winter <b>'}");
        Bystander veteran = new Bystander(tab, "Veteran");
        Bystander novice = new Bystander(tab, "新人");
        veteran.beat(novice);
        veteran.play("", 1, 8, 7, 9);
        stage.operator().post("/seasons", "{'name':'Thaw'}");
        novice.beat(veteran);
        new Bystander(tab, "Winning bot", true).beat(new Bystander(tab, "Losing bot", true));

        tab.page.navigate("/leaderboard?players=" + veteran.id + "," + novice.id);
        ranks(tab, "season", "新人", "Veteran");
        ranks(tab, "other", "Veteran", "新人");
        assertThat(tab.board("season").boundingBox().y)
                .isEqualTo(tab.board("other").boundingBox().y);
        assertThat(tab.board("season")).containsText("up to 10 a day for each pair");
        Download csv = tab.downloadBoard("season");
        assertThat(csv.suggestedFilename()).isEqualTo("noughts-thaw.csv");
        assertThat(csv.path()).content().hasLineCount(3).contains("1,新人," + novice.id + ",1,0,0");

        tab.follow("Show everyone");
        tab.follow("Bots");
        ranks(tab, "season", "Winning bot", "Losing bot");
        tab.follow("People");
        tab.page.getByText("Other seasons").click();
        Axe.check(tab);
        tab.follow("Winter <b>");
        tab.follow("By rating");
        tab.page.reload();
        ranks(tab, "season", "Veteran", "新人");
        assertThat(tab.board("season")).containsText("1662");
        assertThat(tab.board("season").locator("h2")).hasText("Winter <b>");

        String arranged = stage.operator()
                .post("/games", "{'X':'%s','O':'%s','moveSeconds':600,'tag':'Q&A #1'}".formatted(veteran.id, novice.id))
                .get("id")
                .getAsString();
        veteran.end(arranged, "resign");
        tab.page.setViewportSize(375, 560);
        tab.page.navigate("/games/" + arranged);
        tab.follow("Q&A #1");
        ranks(tab, "other", "新人", "Veteran");
        assertThat(tab.board("season")).isHidden();
        tab.follow("Season");
        assertThat(tab.board("season")).isVisible();
        assertThat(tab.board("other")).isHidden();
    }

    @Test
    void findMeTurnsBothBoardsAndEachKeepsItsPlace() {
        Tab tab = stage.player("Last of the season");
        stage.operator().post("/seasons", "");
        Bystander victor = new Bystander(tab, "Victor");
        String game = victor.invite(tab.id());
        tab.reachesNextGameBy(() -> tab.press("Accept"));
        victor.move(game, 1);
        tab.play(2);
        tab.asks("POST", "/games/" + game + "/resign");
        for (int i = 0; i < 14; i++) {
            Bystander one = new Bystander(tab, "Seasoned " + i);
            Bystander other = new Bystander(tab, "Salted " + i);
            one.beat(other);
            other.beat(one);
        }

        tab.follow("Leaderboard");
        assertThat(tab.page.locator("tr.own")).hasCount(0);
        tab.press("Find me");
        assertThat(tab.board("season").locator("tr.own")).isFocused();
        tab.board("season").getByText("Show higher").click();
        assertThat(tab.board("season").locator("tbody tr")).hasCount(30);

        tab.page.reload();
        assertThat(tab.board("season").locator("tbody tr")).hasCount(30);
        assertThat(tab.page.locator("tr.own")).hasCount(2);
    }

    @Test
    void aBoardThatIsRefusedLeavesTheRestWorking() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/about");
        Bystander winner = new Bystander(tab, "Unrefused winner");
        winner.beat(new Bystander(tab, "Unrefused loser"));
        Pattern refused = Pattern.compile("/api/v1/leaderboard.*(season=|format=csv)");
        tab.page.route(
                refused,
                route -> route.fulfill(new Route.FulfillOptions()
                        .setStatus(503)
                        .setContentType("application/problem+json")
                        .setBody("{\"code\":\"unavailable\",\"detail\":\"This view is being filled.\"}")));

        tab.page.navigate("/leaderboard?players=" + winner.id);
        ranks(tab, "other", "Unrefused winner");
        assertThat(tab.board("season")).containsText("The server is catching up.");
        tab.press("Download CSV");
        tab.sees("The board was not downloaded. This view is being filled.");
        assertThat(tab.page.locator(".offline").count()).isZero();
        tab.page.unroute(refused);
        ranks(tab, "season", "Unrefused winner");

        tab.page.navigate("/leaderboard?season=999&players=" + winner.id);
        assertThat(tab.board("season").getByRole(AriaRole.ALERT)).containsText("999");
        ranks(tab, "other", "Unrefused winner");
    }

    @Test
    void aFrameDownloadsABoard() {
        Tab tab = stage.visitor("/about");
        Bystander framed = new Bystander(tab, "Framed winner");
        framed.play("", 1, 8, 7, 9);
        Embedding site = stage.siteIn(tab);
        site.embed(stage.server().address() + "/leaderboard?players=" + framed.id, null);

        Download csv = site.page.waitForDownload(site.find("#other-board .actions button")::click);

        assertThat(csv.path()).content().contains("1,Framed winner,");
    }

    private static void ranks(Tab tab, String board, String... names) {
        assertThat(tab.board(board).locator("tbody bdi")).hasText(names);
    }
}
