package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FairPlayIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aGameShowsWhatItDidToTheRatingsUntilItIsVoided() {
        Tab tab = stage.player("Riser");
        Bystander rival = new Bystander(tab, "Faller");
        String game = rival.invite(tab.id());
        tab.reachesNextGameBy(() -> tab.press("Accept"));
        rival.move(game, 1);
        tab.play(5);
        rival.end(game, "resign");
        tab.sees("Faller resigned. Your rating +162, theirs −162.");
        stage.visitor("/games/" + game).sees("Ratings: X −162, O +162.");

        rival.beat(new Bystander(tab, "Third wheel"), 4);
        tab.follow("Faller");
        Locator listed = tab.page.locator(".games a[href$='" + game + "']");
        assertThat(listed).containsText("Faller, rating −162 v Riser, rating +162");
        Locator charts = tab.page.locator(".chart");
        assertThat(charts).hasCount(2);
        assertThat(charts.first()).hasAccessibleName(Pattern.compile("^Rating from 1500 on .* to 1338 on "));

        stage.operator().post("/games/" + game + "/void", "{'reason':'Agreed beforehand'}");
        tab.page.reload();
        assertThat(listed).containsText("Result voided");
        assertThat(listed).not().containsText("162");
        tab.page.getByText("2 changes, as a table").click();
        assertThat(tab.page.locator(".changes tbody tr").first())
                .hasText(Pattern.compile("taken back\\s+\\+162\\s+1500"));
        Axe.check(tab);
        listed.click();
        tab.seesHeadline("Result voided");
        tab.sees("Riser had won.");
        tab.seesNo("162");
    }

    @Test
    void aBlockEndsTheInvitationsUntilItIsUndone() {
        stage.expectFailedRequests();
        Tab tab = stage.player("Pestered");
        Tab pest = stage.player("Pest");
        pest.invite("Pestered");
        tab.press("Block");
        tab.sees("Pest is blocked.");
        tab.seesNo("invites you");
        pest.seesHeadline("Invitation declined");
        pest.press("Invite again");
        pest.sees("One of you has blocked the other.");

        tab.page.navigate("/players/" + pest.id());
        tab.press("Unblock");
        assertThat(tab.find(AriaRole.BUTTON, "Invite to a game")).isVisible();
        tab.press("Block");
        assertThat(tab.find(AriaRole.BUTTON, "Invite to a game")).isHidden();

        tab.page.navigate("/account");
        assertThat(tab.page.locator(".rows a")).hasText("Pest");
        Axe.check(tab);
        tab.press("Unblock");
        tab.sees("Nobody. You can block");
        pest.reachesNextGameBy(() -> pest.press("Invite again"));
        tab.sees("Pest invites you to play");

        tab.page.navigate(pest.page.url());
        tab.press("Block");
        tab.seesHeadline("Invitation declined");
    }

    @Test
    void aBannedPlayerIsToldSoAndOfferedNothingThatWouldFail() {
        stage.expectFailedRequests();
        Tab tab = stage.player("Outlaw");
        tab.play(1);

        stage.operator().post("/players/" + tab.id() + "/ban", "{'reason':'A second account'}");

        tab.sees("You are banned from playing here.");
        assertThat(tab.page.locator(".beside button")).hasCount(0);
        tab.follow("Account: Outlaw");
        tab.sees("You are banned from playing here.");
        assertThat(tab.find(AriaRole.BUTTON, "Rename").count()).isZero();
        tab.follow("Play");
        tab.seesHeadline("You cannot play");
        Axe.check(tab);

        stage.operator().liftBan(tab.id());
        tab.seesHeadline("Your turn");
    }

    @Test
    void aLookAlikeNameIsRefusedBesideItsField() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/account");
        new Bystander(tab, "Original");

        tab.type("Your name", "\u041eriginal");
        tab.press("Rename");

        assertThat(tab.page.locator("form .error")).containsText("looks like");
    }
}
