package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AgainstTheComputerIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aWinAgainstClassicIsAnnouncedCountedAndReplayed() {
        Tab ada = stage.player("Ada");
        ada.play(1, 8, 7, 9);

        ada.seesHeadline("Ada wins");
        ada.seesBoard("O.X", "XX.", "OOO");
        assertThat(ada.page.locator(".strike")).hasAttribute("d", "M16 250 284 250");
        ada.seesScore(0, 0, 1);

        ada.follow("Replay");
        ada.seesBoard("...", "...", "...");
        ada.press("Next event");
        ada.seesBoard("O..", "...", "...");
        ada.type("Event", "5");
        ada.seesBoard("O.X", ".X.", ".O.");
        ada.seesHeadline("Move 4 is a blunder");
        assertThat(ada.page.locator(".square.suggested")).hasCount(1);
        assertThat(ada.page.locator(".log .blunder")).hasCount(1);
        ada.press("Autoplay");
        ada.seesHeadline("Ada wins");

        Download log = ada.page.waitForDownload(() -> ada.follow("Download log"));
        assertThat(log.path()).content().contains("GameStarted", "SquareClaimed", "GameWon");
    }

    @Test
    void aNewcomerPlaysAWholeGameAndStartsTheNextByKeyboardAlone() {
        Tab tab = stage.visitor("/");
        Keyboard keyboard = tab.page.keyboard();
        tab.seesHeadline("Your turn");
        for (int stops = 0; stops < 10 && tab.page.locator(".square:focus").count() == 0; stops++) {
            keyboard.press("Tab");
        }
        assertThat(tab.find(AriaRole.BUTTON, "centre, empty")).isFocused();

        List.of("ArrowUp", "ArrowLeft", "Enter").forEach(keyboard::press);
        tab.sees("Computer (classic) played centre.");
        keyboard.press("8");
        tab.sees("played top right.");
        List.of("ArrowLeft", "Space").forEach(keyboard::press);
        tab.sees("played middle left.");
        keyboard.press("9");
        assertThat(tab.find(AriaRole.BUTTON, "bottom right, O, last move, winning line"))
                .isFocused();

        tab.reachesNextGameBy(() -> List.of("Tab", "Tab", "Enter").forEach(keyboard::press));
        tab.seesHeadline("Your turn");
        assertThat(tab.find(AriaRole.BUTTON, "centre, empty")).isFocused();
    }

    @Test
    void aTakenSquareSaysSoAndTheFrontDoorLeadsBackToTheGame() {
        Tab tab = stage.visitor("/");
        tab.play(1);
        tab.seesBoard("O..", ".X.", "...");

        tab.square(5).click();
        tab.sees("That square is taken by X.");

        tab.page.navigate("/");
        tab.seesBoard("O..", ".X.", "...");
    }

    @Test
    void aHintPointsAtTheWinningMove() {
        Tab tab = stage.visitor("/");
        tab.play(1, 8);
        tab.awaitTurn();

        tab.press("Hint");

        tab.sees("Try bottom left. It wins by force.");
        assertThat(tab.square(7)).hasAccessibleName("bottom left, empty, suggested");
    }

    @Test
    void restartingAsksFirstAndSaysWhenThatWouldBeALoss() {
        Tab tab = stage.visitor("/");
        tab.awaitTurn();
        tab.startGame("X", "Second");
        tab.seesBoard("...", ".O.", "...");
        tab.press("Restart");
        tab.sees("The moves so far will be cleared.");
        tab.reachesNextGameBy(() -> tab.answer("Start again"));

        tab.play(1);
        tab.seesBoard("X.O", ".O.", "...");
        doubleClickGridLine(tab);
        tab.sees("This game will count as a loss for you.");
        tab.answer("Keep playing");
        tab.seesBoard("X.O", ".O.", "...");

        doubleClickGridLine(tab);
        tab.reachesNextGameBy(() -> tab.answer("Start again"));
        tab.seesBoard("...", ".O.", "...");
        tab.seesScore(0, 0, 1);
    }

    private static void doubleClickGridLine(Tab tab) {
        BoundingBox grid = tab.page.getByRole(AriaRole.GRID).boundingBox();
        tab.page.mouse().dblclick(grid.x + grid.width / 3, grid.y + grid.height / 2);
    }
}
