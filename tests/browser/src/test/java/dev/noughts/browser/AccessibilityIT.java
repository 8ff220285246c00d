package dev.noughts.browser;

import static dev.noughts.browser.Axe.check;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each view is checked twice: light on a desktop, and dark on a narrow phone. */
class AccessibilityIT {

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void everyViewOfAGamePassesAxeAndFitsAPhone() {
        Tab tab = stage.player("W".repeat(32));
        tab.play(1, 8);
        tab.awaitTurn();
        tab.press("Hint");
        tab.sees("Try bottom left.");
        check(tab);
        tab.press("Resign");
        check(tab);
        tab.answer("Keep playing");
        tab.play(7, 9);
        tab.seesScore(0, 0, 1);
        check(tab);

        tab.follow("Replay");
        tab.type("Event", "5");
        tab.seesHeadline("Move 4 is a blunder");
        check(tab);

        tab.press("Play on from here");
        check(tab);
        tab.answer("Close");

        tab.follow("The game");
        tab.press("New game");
        check(tab);
        tab.choose("Friend", "15×15");
        tab.start();
        check(tab);

        tab.startGame("Computer", "Expert", "15×15");
        tab.play(113);
        tab.awaitTurn();
        assertThat(tab.page.locator("[data-mark]").count()).isEqualTo(2);
        check(tab);

        tab.startGame("Computer", "Random", "3×3");
        tab.startAtOneScreen("Ann", "Ben");
        tab.play(1, 4, 2, 5, 3);
        tab.sees("At this screen");
        check(tab);
    }

    @Test
    void everyOtherViewPassesAxeAndFitsAPhone() {
        String name = "M".repeat(32);
        Tab tab = stage.player(name);
        tab.play(1, 8, 7, 9);
        tab.seesScore(0, 0, 1);
        tab.follow(name);
        check(tab);
        for (String link : new String[] {"Leaderboard", "Account: " + name, "Help", "About"}) {
            tab.follow(link);
            check(tab);
        }
        tab.press("Options");
        check(tab);
        tab.page.navigate("/leaderboard?board=rating&by=rating&size=15x15x5&rule=exact");
        tab.seesHeadline("Leaderboard");
        check(tab);
    }

    @Test
    void axeNoticesAButtonWithNoName() {
        Tab tab = stage.visitor("/about");
        tab.seesHeadline("About Noughts");

        tab.page.evaluate("document.querySelector('main').append(document.createElement('button'))");

        assertThat(Axe.violations(tab.page)).singleElement().asString().startsWith("button-name");
    }
}
