package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ListsIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aWinIsListedBehindManyUnplayedGames() {
        Tab tab = stage.visitor("/about");
        Bystander winner = new Bystander(tab, "Fidget");
        String won = winner.play("", 1, 8, 7, 9);
        for (int i = 0; i < 31; i++) {
            winner.end(winner.play(""), "abort");
        }

        tab.page.navigate("/players/" + winner.id);
        assertThat(tab.page.locator(".games a")).hasAttribute("href", "/games/" + won);

        for (int i = 0; i < 31; i++) {
            winner.play("");
        }
        tab.follow("Leaderboard");
        assertThat(tab.page.locator(".games a").first()).hasAttribute("href", "/games/" + won);
    }

    @Test
    void backReturnsToThePlaceInAPlayersGamesAsTheyNowStand() {
        Tab tab = stage.visitor("/about");
        Bystander busy = new Bystander(tab, "Busy");
        String oldest = busy.play("");
        for (int i = 0; i < 24; i++) {
            busy.play("");
        }
        tab.page.navigate("/players/" + busy.id);
        tab.press("Show more");
        Locator link = tab.page.locator(".games a[href$='" + oldest + "']");
        link.click();
        assertThat(tab.square(1)).isVisible();
        busy.end(oldest, "resign");

        tab.page.goBack();

        assertThat(link).containsText("wins");
        assertThat(link).isInViewport();
        assertThat(link).isFocused();
    }

    @Test
    void findMePagesUpwardAndSurvivesBackAndAReload() {
        Tab tab = stage.player("Straggler");
        tab.play(1, 2, 4);
        tab.seesHeadline("Computer (classic) wins");
        for (int i = 0; i < 40; i++) {
            new Bystander(tab, "Climber " + i).play("", 1, 8, 7, 9);
        }
        tab.follow("Leaderboard");
        tab.press("Find me");
        assertThat(tab.page.locator("tr.own")).isFocused();
        Locator names = tab.page.locator("#other-board tbody a");
        int found = names.count();

        tab.press("Show higher");
        assertThat(names).hasCount(found + 25);
        String[] shown = names.allTextContents().toArray(String[]::new);
        tab.page.locator("tr.own a").click();
        tab.seesHeadline("Straggler");

        for (Runnable comeBack : List.<Runnable>of(tab.page::goBack, tab.page::reload)) {
            comeBack.run();
            assertThat(names).hasText(shown);
            assertThat(tab.page.locator("tr.own")).isInViewport();
        }
        tab.follow("Leaderboard");
        assertThat(names).hasCount(25);
        assertThat(tab.find(AriaRole.BUTTON, "Show higher")).hasCount(0);
    }

    @Test
    void aLinkGameThatWaitsIsListedToItsHost() {
        Tab tab = stage.player("Linker");
        tab.startGame("Friend");
        String game = tab.page.url().replaceAll(".*/games/", "/games/");

        tab.page.locator(".scoreboard a").click();

        tab.seesHeadline("Linker");
        assertThat(tab.page.locator(".games a[href='" + game + "']")).containsText("Waiting");
    }

    @Test
    void aDeletedPlayerCannotBeInvited() {
        Tab tab = stage.visitor("/about");
        Bystander leaver = new Bystander(tab, "Soon gone");
        Locator invite = tab.find(AriaRole.BUTTON, "Invite to a game");
        tab.page.navigate("/players/" + leaver.id);
        assertThat(invite).isVisible();

        leaver.send("DELETE", "/me", "");
        tab.page.reload();

        tab.seesHeadline("Deleted player");
        assertThat(invite).hasCount(0);
    }

    @Test
    void aGuestIsToldFromAHostOfTheSameName() {
        Tab tab = stage.visitor("/account");
        Bystander host = new Bystander(tab, "Twin host");
        host.play("{'opponent':{'type':'guest','name':'Sibling'}}", 1, 4, 2, 5, 3);
        String game = host.play("{'opponent':{'type':'guest','name':'Twin'}}", 1, 2, 3, 5, 4, 6, 8, 7, 9);
        host.send("PATCH", "/me", "{'name':'TWIN'}");

        tab.page.navigate("/games/" + game);

        assertThat(tab.page.locator(".standings tbody th")).hasText(new String[] {"TWIN", "Twin guest", "Sibling"});
    }
}
