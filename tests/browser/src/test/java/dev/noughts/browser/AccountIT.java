package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AccountIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aNameMadeOfHtmlStaysText() {
        String name = "<img src=x onerror=alert(1)>";
        Tab tab = stage.player(name);
        tab.play(1, 8, 7, 9);
        tab.seesHeadline(name + " wins");
        tab.seesScore(0, 0, 1);
        showsAsText(tab, name);

        tab.follow("Replay");
        showsAsText(tab, name);
        tab.follow("Leaderboard");
        tab.press("Find me");
        assertThat(tab.page.locator("tr:focus")).containsText(name);
        showsAsText(tab, name);
        tab.follow(name);
        tab.seesHeadline(name);
        showsAsText(tab, name);

        assertThat(tab.page.reload().headerValue("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self'")
                .doesNotContain("unsafe");
    }

    @Test
    void theKeySignsInAnotherDeviceUntilTheAccountIsDeleted() {
        stage.expectFailedRequests();
        Tab laptop = stage.player("Margaret");
        laptop.follow("Account: Margaret");
        laptop.press("Copy");
        laptop.sees("Copied.");
        String key = (String) laptop.page.evaluate("navigator.clipboard.readText()");

        Tab phone = stage.visitor("/account");
        phone.type("Your name", "MARGARET");
        phone.press("Rename");
        assertThat(phone.page.locator("main").getByRole(AriaRole.ALERT)).containsText("name");
        assertThat(phone.find(AriaRole.BUTTON, "Delete account")).isHidden();
        phone.type("Key from another device", "not-the-key");
        phone.press("Sign in");
        phone.sees("No player has that key.");
        phone.type("Key from another device", " " + key + " ");
        phone.press("Sign in");
        phone.sees("Signed in as Margaret.");

        phone.press("Delete account");
        phone.answer("Delete for good");
        phone.sees("Your account is deleted.");
        laptop.sees("The sign-in key for Margaret no longer works");
        laptop.follow("Play");
        laptop.seesHeadline("Your turn");
    }

    @Test
    void twoNewcomersWhoDrawTheSameNameBothGetAGame() {
        String firstName = newcomerWithFixedLuck();

        assertThat(newcomerWithFixedLuck()).startsWith(firstName).isNotEqualTo(firstName);
    }

    @Test
    void aFrameMakesAPlayerOnlyIfItsParentSignsNobodyIn() {
        Tab tab = stage.visitor("about:blank");
        List<String> asked = new ArrayList<>();
        tab.page.onRequest(request -> asked.add(request.url()));
        String registration = stage.server().address() + "/api/v1/players";

        Embedding site = stage.siteIn(tab);
        site.embed(stage.server().address(), stage.operator().issue("Framed").token());
        site.isPlayedBy("Framed");
        assertThat(asked).doesNotContain(registration);

        site.page.reload();
        site.embed(stage.server().address());
        site.click(1);
        site.seesPlayed(5);
        assertThat(asked).contains(registration);
    }

    @Test
    void whereOnlyRegistrationIsClosedAVisitorWatchesAndSignsInToJoin() {
        Tab host = stage.player("Hosting Helen");
        host.startGame("Friend", "X", "First");
        Tab tab = stage.visitor("about:blank");
        tab.page.route(
                "**/installation",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("application/json")
                        .setBody("{\"registration\": \"closed\"}")));
        tab.page.navigate(host.page.url());
        assertThat(tab.page.locator(".actions button")).hasText(new String[] {"Sign in to join"});

        tab.press("Sign in to join");
        tab.type("Your sign-in key", stage.operator().issue("Joining Jean").token());
        tab.answer("Sign in");
        tab.press("Join the game");

        host.play(1);
        tab.play(5);
    }

    private String newcomerWithFixedLuck() {
        Tab tab = stage.visitor("/about");
        tab.page.evaluate("void (Math.random = () => 0.5)");
        tab.follow("Play");
        tab.seesHeadline("Your turn");
        return tab.page.locator("header bdi").textContent();
    }

    private static void showsAsText(Tab tab, String name) {
        assertThat(tab.page.locator("main")).containsText(name);
        assertThat(tab.page.locator("img[onerror]")).hasCount(0);
    }
}
