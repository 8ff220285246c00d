package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AtOneScreenIT {
    private static final int[] TIE = {1, 2, 3, 5, 4, 6, 8, 7, 9};

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void theScoreboardKeepsAWinAndATieAcrossGamesAndReloads() {
        Tab tab = stage.visitor("/");
        tab.startAtOneScreen("Ann", "Ben");
        tab.seesHeadline("Ann’s turn");
        tab.play(1, 4, 2, 5, 3);
        tab.seesHeadline("Ann wins");
        tab.seesScore(1, 0, 0);

        tab.playAgain();
        tab.seesHeadline("Ben’s turn");
        tab.play(TIE);
        tab.seesHeadline("It’s a tie");
        tab.seesScore(1, 1, 0);

        tab.page.reload();
        tab.seesScore(1, 1, 0);
        assertThat(tab.page.locator(".standings tbody tr")).hasText(new String[] {"1 Ann 1 1 0", "2 Ben 0 1 1"});
    }

    @Test
    void aDoubleClickMovesOnceHoweverSlowItIs() {
        Tab tab = stage.visitor("/");
        tab.startAtOneScreen("Ann", "Ben");

        tab.square(5).dblclick();
        tab.seesHeadline("Ben’s turn");
        tab.square(1).dblclick(new Locator.DblclickOptions().setDelay(150));

        tab.seesHeadline("Ann’s turn");
        tab.seesBoard("O..", ".X.", "...");
        assertThat(tab.page.locator(".notice").all()).isEmpty();
    }

    @Test
    void optionsChangeTheMarksAndStartTheNextGameAfterATie() {
        Tab tab = stage.visitor("/");
        tab.startAtOneScreen("Ann", "Ben");
        tab.press("Options");
        tab.choose("Pictures");
        tab.find(AriaRole.CHECKBOX, "After a tie, start the next game by itself")
                .check();
        tab.press("Done");
        tab.page.reload();

        tab.reachesNextGameBy(() -> tab.play(TIE));

        tab.seesScore(0, 1, 0);
        tab.play(5);
        assertThat(tab.square(5)).hasAccessibleName("centre, Owl, last move");
    }

    @Test
    void aMoveThatMakesTwoLinesOnACustomBoardDrawsBoth() {
        Tab tab = stage.visitor("/");
        tab.press("New game");
        tab.choose("Same screen", "Custom");
        tab.type("Columns", "5");
        tab.start();

        tab.play(2, 5, 3, 15, 6, 8, 11, 12, 1);

        tab.seesBoard("XXX.O", "X.O..", "XO..O");
        assertThat(tab.page.locator(".board .strike")).hasCount(2);
    }
}
