package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BetweenBrowsersIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void twoPlayByLinkWhileAThirdWatchesAndTheServiceRestarts() throws IOException {
        stage.expectFailedRequests();
        Tab host = stage.player("Hedy");
        host.startGame("Friend", "X");
        String link = host.page.getByLabel("Send this link to a friend").inputValue();
        Tab friend = stage.visitor(link);
        friend.seesHeadline("Hedy invites you");
        // The second click falls where "Call off" has appeared, and must not count.
        friend.find(AriaRole.BUTTON, "Join the game").hover(new Locator.HoverOptions().setPosition(20, 20));
        friend.page.mouse().down();
        friend.page.mouse().up();
        friend.seesHeadline("Hedy’s turn");
        friend.page.mouse().down(new Mouse.DownOptions().setClickCount(2));
        friend.page.mouse().up(new Mouse.UpOptions().setClickCount(2));
        host.play(1);
        Tab watcher = stage.visitor(link);
        friend.play(4);
        List<Tab> everyone = List.of(host, friend, watcher);
        everyone.forEach(tab -> tab.seesBoard("X..", "O..", "..."));
        watcher.square(9).click();
        watcher.sees("You are watching this game.");

        stage.server().stop();
        everyone.forEach(tab -> tab.sees("Connection lost. Reconnecting…"));
        host.square(2).click();
        stage.server().ensureRunning();

        everyone.forEach(tab -> tab.seesBoard("XX.", "O..", "..."));
        friend.play(5);
        host.play(3);
        for (Tab tab : everyone) {
            tab.seesHeadline("Hedy wins");
            tab.seesScore(1, 0, 0);
            assertThat(tab.page.getByRole(AriaRole.ALERT)).isEmpty();
        }
    }

    @Test
    void invitationsAndRematchOffersAppearLive() {
        Tab grace = stage.player("Grace");
        Tab alan = stage.player("Alan");
        grace.invite("alan");
        grace.seesHeadline("Waiting for Alan");

        alan.sees("Grace invites you to play");
        Assertions.assertThat(Axe.violations(alan.page)).isEmpty();
        alan.reachesNextGameBy(() -> alan.press("Accept"));
        grace.play(5);
        alan.play(1);
        alan.press("Resign");
        alan.answer("Resign");
        grace.seesHeadline("Grace wins");

        alan.playAgain();
        grace.sees("Alan wants a rematch");
        grace.press("Decline");
        alan.seesHeadline("Invitation declined");
    }

    @Test
    void quickMatchPairsTwoPeopleAndTheClockDecides() {
        Tab first = stage.player("Edsger");
        Tab second = stage.player("Barbara");
        first.startGame("Quick match", "10 s");
        first.seesHeadline("Looking for an opponent");
        first.follow("Help");
        second.startGame("Quick match", "10 s");
        first.sees("Barbara has joined your game");
        first.follow("Go to the game");

        first.play(5);
        second.play(1);

        assertThat(first.page.getByRole(AriaRole.TIMER)).hasText(Pattern.compile("0:0[0-6]"));
        second.seesHeadline("Barbara wins");
        first.sees("Edsger ran out of time.");

        second.follow("Leaderboard");
        second.follow("Rating");
        assertThat(second.page.locator("#other-board tr", new Page.LocatorOptions().setHasText("Barbara")))
                .containsText(Pattern.compile("1,?662"));
        second.follow("This week");
        assertThat(second.page.locator("#other-board tr", new Page.LocatorOptions().setHasText("Barbara")))
                .not()
                .containsText("662");
    }
}
