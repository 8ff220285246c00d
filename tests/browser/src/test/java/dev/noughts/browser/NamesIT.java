package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NamesIT {
    private static final int[] X_WINS = {1, 4, 2, 5, 3};

    @RegisterExtension
    final Stage stage = new Stage();

    @BeforeEach
    void someRequestsAreRefused() {
        stage.expectFailedRequests();
    }

    @Test
    void deletingSigningOutAndSwitchingForgetTheSavedNamesInEveryBrowser() {
        Tab first = stage.player("Erased");
        Tab open = stage.signedInAs(first);
        Tab closed = stage.signedInAs(first);
        Tab leaving = stage.signedInAs(first);
        Tab switching = stage.signedInAs(first);
        List<Tab> browsers = List.of(first, open, closed, leaving, switching);
        for (Tab tab : browsers) {
            tab.follow("Play");
            tab.startAtOneScreen("Secret Ann", "Secret Ben");
            tab.follow("Account: Erased");
        }
        closed.page.navigate("about:blank");

        leaving.press("Sign out");
        leaving.answer("Sign out");
        switching.type("Key from another device", stage.player("Successor").key());
        switching.press("Sign in");
        switching.answer("Switch");
        switching.sees("Signed in as Successor.");
        first.press("Delete account");
        first.answer("Delete for good");
        first.sees("Your account is deleted.");

        closed.page.navigate("/about");
        for (Tab tab : browsers) {
            tab.follow("Play");
            tab.sees("Computer (classic)");
            assertThat((String) tab.page.evaluate("JSON.stringify([localStorage, sessionStorage])"))
                    .doesNotContain("Secret", "Erased");
        }
    }

    @Test
    void aHostWhoTakesTheNameThatTheyPlayedUnderKeepsOneRowAndTheScore() {
        Tab tab = stage.player("Nameless");
        tab.startAtOneScreen("Adaeze", "Ben");
        tab.play(X_WINS);

        tab.follow("Account: Nameless");
        tab.rename("Adaeze");
        tab.sees("A guest at your screen has this name too.");
        tab.follow("Play");
        tab.seesScore(1, 0, 0);
        tab.startAtOneScreen("ADAEZE", "Ben");
        tab.play(X_WINS);

        tab.seesScore(2, 0, 0);
        assertThat(tab.page.locator(".standings tbody tr"))
                .hasText(new String[] {"1 Adaeze guest 2 0 0", "2 Ben 0 0 2"});
    }

    @Test
    void aHostWhoRenamesElsewhereKeepsTheirSeatButNotTheirGuestsName() {
        Tab tab = stage.player("Before");
        Tab phone = stage.signedInAs(tab);
        tab.startAtOneScreen("before", "Bartholomew");
        tab.play(X_WINS);

        phone.rename("After");
        tab.seesHeadline("After wins");
        tab.follow("Play");
        tab.seesHeadline("After’s turn");
        tab.seesScore(1, 0, 0);

        phone.rename("Later still");
        tab.startAtOneScreen("Later still", "Bartholomew");
        tab.seesScore(1, 0, 0);

        phone.rename("Bartholomew");
        phone.sees("A guest at your screen has this name too.");
        tab.press("New game");
        tab.press("Start game");
        tab.sees("Both players would be called Bartholomew.");
    }

    @Test
    void aDeleteDialogNeverErasesAnotherPlayerOrClaimsWhatWasRefused() throws IOException {
        Tab innocent = stage.player("Innocent");
        Proxy network = stage.network();
        Tab asking = stage.player(network, "Doomed");
        asking.follow("Account: Doomed");
        asking.press("Delete account");
        Tab other = asking.openAnotherTab("/account");
        other.type("Key from another device", innocent.key());
        other.press("Sign in");
        other.answer("Switch");
        other.sees("Signed in as Innocent.");
        assertThat(asking.page.locator("dialog")).isHidden();
        other.page.close();

        asking.press("Delete account");
        // The key is replaced at the last moment, so that nothing else finds out first.
        asking.page.route("**/api/v1/me", route -> {
            if (route.request().method().equals("DELETE")) {
                innocent.asks("POST", "/me/token");
            }
            route.resume();
        });
        asking.answer("Delete for good");
        asking.sees("Innocent was not deleted");
    }

    @Test
    void aRefusalNamesTheFieldAsTheScreenDoesAndGoesWhenItIsMended() {
        String tooLong = "n".repeat(33);
        Tab tab = stage.visitor("/account");
        tab.type("Your name", tooLong);
        tab.press("Rename");
        tab.sees("Your name is too long.");
        assertThat(tab.name()).isEqualTo("Account");
        tab.type("Your name", "Shorter");
        tab.seesNo("too long");

        tab.rename("Shorter");
        tab.follow("Play");
        tab.press("New game");
        tab.choose("Same screen");
        for (String field : List.of("Who plays X", "Who plays O")) {
            refuses(tab, field, tooLong, "“" + field + "” is too long.");
        }
        tab.choose("Friend");
        refuses(tab, "Friend’s name", tooLong, "“Friend’s name” is too long.");
        refuses(tab, "Friend’s name", "Computer (expert)", "Choose Computer as the opponent.");
        refuses(tab, "Friend’s name", "shorter", "choose Same screen.");
    }

    private static void refuses(Tab tab, String field, String typed, String refusal) {
        tab.type(field, typed);
        tab.press("Start game");
        assertThat(tab.page.locator("dialog").getByRole(AriaRole.ALERT)).containsText(refusal);
        tab.type(field, "");
        tab.seesNo(refusal);
    }
}
