package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.RequestOptions;
import java.io.IOException;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ExampleSiteIT {
    private static ExampleSite site;

    @RegisterExtension
    final Stage stage = new Stage();

    @BeforeAll
    static void start() throws IOException {
        site = new ExampleSite();
        site.start();
    }

    @AfterAll
    static void stop() throws IOException {
        site.close();
    }

    @Test
    void twoMembersPlayAnArrangedGameAndTheSiteShowsItsResult() {
        Embedding ada = visit("Ada");
        Embedding grace = visit("Grace");

        ada.page.getByText("Play Grace").click();
        assertThat(ada.find("main:not([inert]) .seat bdi")).hasText(new String[] {"Ada", "Grace"});
        assertThat(grace.find("main:not([inert]) .seat bdi")).hasText(new String[] {"Ada", "Grace"});
        claim(ada, 1);
        claim(grace, 4);
        claim(ada, 2);
        claim(grace, 5);
        claim(ada, 3);

        assertThat(ada.page.locator("#results li")).hasText("Ada beat Grace");
        assertThat(grace.page.locator("#results li")).hasText("Ada beat Grace");
    }

    @Test
    void theFrameKeepsToItsPrefixAndFollowsWhoIsSignedIn() {
        Embedding club = visit("Alan");
        FrameLocator game = club.page.frameLocator("iframe");

        game.getByText("New game").click();
        game.getByLabel("Friend", new FrameLocator.GetByLabelOptions().setExact(true))
                .check();
        game.getByText("Start game").click();
        assertThat(game.getByLabel("Send this link to a friend"))
                .hasValue(Pattern.compile("^" + site.noughts.address() + "/games/[-0-9a-f]{36}$"));

        club.page.getByText("Sign out").click();
        signIn(club, "Grace");
    }

    @Test
    void theSiteSaysThatItIsAwayOnlyWhileItIs() {
        stage.expectFailedRequests();
        Page page = visit("Alan").page;

        page.route("**/club", Route::abort);
        assertThat(page.locator("#trouble")).containsText("The site is away");
        page.unrouteAll();

        assertThat(page.locator("#trouble")).isEmpty();
    }

    @Test
    void theReferenceSendsItsRequestsUnderThePrefix() {
        Page page = stage.strangersPage(site.noughts.address() + "/docs");

        page.locator("[data-path='/leaderboard']").click();
        page.getByText("Try it out").click();
        page.getByText("Execute").click();

        assertThat(page.locator(".request-url")).containsText(site.noughts.address() + "/api/v1/leaderboard");
        assertThat(page.locator(".live-responses-table")).containsText("unauthenticated");
    }

    @Test
    void aResultThatNoughtsDidNotSignIsRefused() {
        RequestOptions forged = RequestOptions.create()
                .setHeader("Content-Type", "application/json")
                .setHeader("webhook-id", "1")
                .setHeader("webhook-timestamp", String.valueOf(System.currentTimeMillis() / 1000))
                .setHeader("webhook-signature", "v1,AAAA")
                .setData("{}");

        Assertions.assertThat(stage.strangersPage("about:blank")
                        .request()
                        .post(site.address + "/results", forged)
                        .text())
                .isEqualTo("No matching signature found");
    }

    private Embedding visit(String member) {
        Embedding club = new Embedding(stage.strangersPage("about:blank"), site.address);
        signIn(club, member);
        return club;
    }

    private static void signIn(Embedding club, String member) {
        club.page.locator("form").getByText(member).click();
        club.isPlayedBy(member);
    }

    private static void claim(Embedding member, int square) {
        member.click(square);
        member.seesPlayed(square);
    }
}
