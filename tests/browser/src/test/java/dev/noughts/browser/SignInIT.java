package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SignInIT {
    @RegisterExtension
    final Stage stage = Stage.closed();

    @Test
    void aPersonIsTheSamePlayerAfterAReloadInAnotherTabAndOnAnotherDevice() {
        Tab laptop = stage.visitor("/");
        laptop.signInBy("Sign in", "Ada");
        laptop.play(1);
        String game = laptop.page.url();

        laptop.page.reload();
        laptop.play(8);
        Tab second = laptop.openAnotherTab(game);
        second.play(7);
        Tab phone = stage.phone(game, 375, 560);
        phone.signInBy("Sign in", "Ada");
        assertThat(phone.page).hasURL(game);
        phone.play(9);
        laptop.seesHeadline("Ada wins");

        laptop.follow("Account: Ada");
        assertThat(laptop.page.locator("main button")).hasText(new String[] {"Rename", "Sign out", "Delete account"});
        laptop.press("Sign out");
        second.seesHeadline("Sign in to play");
        // waitForFunction polls with eval, which the page's security policy forbids.
        laptop.page.waitForCondition(
                () -> (boolean) laptop.page.evaluate("!/token/.test(JSON.stringify(localStorage))"));
        laptop.signInBy("Sign in", "Ada");
    }

    @Test
    void anInvitationLinkOutlastsADeniedSignInAndAProviderThatIsAway() {
        stage.expectFailedRequests();
        Tab host = stage.visitor("/");
        host.signInBy("Sign in", "Barbara");
        host.startGame("Friend", "X", "First");
        String link = host.page.getByLabel("Send this link to a friend").inputValue();
        assertThat(link).startsWith(stage.server().address() + "/games/");

        Tab friend = stage.visitor(link);
        friend.page.route(stage.provider().issuer() + "/**", Route::abort);
        friend.press("Sign in");
        friend.sees("The sign-in provider cannot be reached.");
        friend.page.unrouteAll();
        friend.find(AriaRole.BUTTON, "Try again").click();
        friend.press("Deny");
        friend.sees("The sign-in was cancelled or denied.");
        assertThat(friend.page).hasURL(link);
        assertThat(Axe.violations(friend.page)).isEmpty();

        friend.signInBy("Try again", "Carol");
        assertThat(friend.page).hasURL(link);
        friend.press("Join the game");
        host.play(1);
        friend.play(5);
    }

    @Test
    void twoTabsRenewOneSessionWithoutSpendingARefreshTokenTwice() {
        stage.expectFailedRequests();
        Tab first = stage.visitor("/");
        List<Integer> renewals = new ArrayList<>();
        first.signInBy("Sign in", "Brief Dorothy");
        first.play(1);
        Tab second = first.openAnotherTab(first.page.url());
        first.page.context().onResponse(response -> {
            if (response.url().equals(stage.provider().issuer() + "/token")) {
                renewals.add(response.status());
            }
        });

        first.page.waitForCondition(() -> renewals.size() >= 3);

        second.play(8);
        first.play(7);
        assertThat(renewals).containsOnly(200);
    }

    @Test
    void aSessionThatCannotBeRenewedAsksAgainAndThenPlaysTheMove() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/");
        tab.signInBy("Sign in", "Once Evelyn");
        tab.awaitTurn();
        String game = tab.page.url();

        // A token that lasted only seconds could run out before the game had opened.
        tab.page.evaluate("""
                (token) => {
                  const key = "noughts/play.session";
                  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), token });
                  dispatchEvent(new StorageEvent("storage", { key }));
                }""", stage.provider().expiredTokenFor("Once Evelyn"));
        tab.sees("Your sign-in has expired");
        tab.seesNo("Connection lost");
        tab.square(1).click();
        tab.sees("Sending your move…");
        // The provider still knows her.
        tab.find(AriaRole.BUTTON, "Sign in again").click();

        tab.seesBoard("O..", ".X.", "...");
        assertThat(tab.page).hasURL(game);
    }

    @Test
    void aPlayerSavedBeforeSigningInIsBackWithTheirGameAfterSigningOut() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/");
        tab.useKey(stage.operator().issue("Frances").token());
        tab.play(1);

        tab.signInBy("Sign in", "Grace");
        tab.follow("Play");
        tab.play(9);
        tab.follow("Account: Grace");
        tab.press("Delete account");
        tab.answer("Delete for good");
        tab.sees("Your account is deleted.");

        tab.follow("Play");
        assertThat(tab.name()).isEqualTo("Frances");
        tab.seesBoard("O..", ".X.", "...");
    }

    @Test
    void theIdTokenServesWhereTheAudienceIsTheClient() {
        Tab tab = stage.visitor("about:blank");
        // The server takes both audiences, and names only the first.
        tab.page.route("**/installation", route -> {
            APIResponse answer = route.fetch();
            route.fulfill(new Route.FulfillOptions()
                    .setResponse(answer)
                    .setBody(answer.text().replace(Provider.AUDIENCE, Provider.CLIENT)));
        });
        tab.page.navigate(stage.server().address());

        tab.signInBy("Sign in", "Ida");

        tab.play(1);
    }
}
