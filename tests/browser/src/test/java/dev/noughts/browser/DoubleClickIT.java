package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A restart that should not happen shows as a dialog in the way of the next move, or as a cleared board. */
class DoubleClickIT {
    private record Point(double x, double y) {}

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void onlyTwoClicksOfAMouseOnALineRestart() {
        Tab tab = atOneScreen(stage.visitor("/"));
        Point line = on(tab, 1, 2.5);
        Point beside = on(tab, 1.03, 2.5);

        Point corner = on(tab, 0.96, 0.96);
        doubleClick(tab, "mouse", corner, corner);
        tab.awaitTurn();
        tab.seesBoard("X..", "...", "...");

        Point rim = on(tab, -0.05, 1);
        doubleClick(tab, "mouse", rim, rim);
        doubleClick(tab, "mouse", line, beside);
        tab.play(4);
        tab.seesBoard("X..", "O..", "...");

        doubleClick(tab, "pen", line, line);
        tab.seesHeadline("Ben’s turn");
        tab.play(5);
        assertThat(tab.page.locator("[data-mark]")).hasCount(4);
    }

    @Test
    void aDoubleClickThatDriftsMovesOnceAndLeavesItsWinInView() {
        Tab tab = atOneScreen(stage.visitor("/"));
        click(tab, "mouse", on(tab, 0.97, 0.5), 1);
        tab.seesHeadline("Ben’s turn");
        click(tab, "mouse", on(tab, 1.03, 0.5), 2);
        tab.play(4, 2, 5);
        Point line = on(tab, 2, 0.5);

        click(tab, "mouse", on(tab, 2.03, 0.5), 1);
        tab.seesHeadline("Ann wins");
        click(tab, "mouse", line, 2);

        tab.follow("Replay");
        tab.follow("The game");
        assertThat(tab.find(AriaRole.BUTTON, "Play again")).isVisible();
        tab.seesBoard("XXX", "OO.", "...");
        tab.reachesNextGameBy(() -> doubleClick(tab, "mouse", line, line));
        tab.seesBoard("...", "...", "...");
    }

    @Test
    void aLineOfALargeBoardRestartsTooAndAMouseNeedsNoConfirming() {
        Tab tab = stage.visitor("/");
        tab.startGame("Same screen", "15×15");
        tab.play(1, 16, 2, 17, 3, 18, 4, 19, 5);
        tab.sees("5 in a row, after 9 moves.");

        Point line = on(tab, 7, 7.5);
        tab.reachesNextGameBy(() -> doubleClick(tab, "mouse", line, line));

        assertThat(tab.page.locator("[data-mark]")).hasCount(0);
    }

    @Test
    void aDoubleTapOnALinePlaysOneMove() {
        Tab tab = atOneScreen(stage.phone("/", 375, 560));
        tab.play(5);
        Finger finger = new Finger(tab);
        Point line = on(tab, 1, 0.5);

        finger.tap(line.x - 1, line.y);
        tab.seesHeadline("Ann’s turn");
        finger.tapAgain(line.x + 12, line.y);

        finger.tap(tab.square(9));
        tab.seesBoard("O..", ".X.", "..X");
    }

    @Test
    void theSecondClickOrTapChangesNothingInTheDialogThatTheFirstOpened() {
        Tab tab = stage.phone("/", 360, 640);
        Finger finger = new Finger(tab);
        tab.press("New game");
        Point setting = middle(tab.find(AriaRole.RADIO, "15×15"));
        tab.answer("Close");
        Locator opener = tab.find(AriaRole.BUTTON, "New game");
        opener.evaluate(
                "(button, [x, y]) => button.style.cssText = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`",
                List.of(setting.x, setting.y));

        finger.tap(setting.x, setting.y);
        tab.sees("3 in a row wins.");
        finger.tapAgain(setting.x, setting.y);
        finger.tap(tab.find(AriaRole.RADIO, "Expert"));
        assertThat(tab.find(AriaRole.RADIO, "Expert")).isChecked();
        assertThat(tab.find(AriaRole.RADIO, "3×3")).isChecked();
        tab.answer("Close");

        doubleClick(tab, "mouse", setting, setting);
        assertThat(tab.find(AriaRole.RADIO, "3×3")).isChecked();
        click(tab, "mouse", setting, 1);
        assertThat(tab.find(AriaRole.RADIO, "15×15")).isChecked();
    }

    private static Tab atOneScreen(Tab tab) {
        tab.startAtOneScreen("Ann", "Ben");
        tab.awaitTurn();
        return tab;
    }

    /** The point so many squares from the top left corner of the grid. */
    private static Point on(Tab tab, double across, double down) {
        BoundingBox first = tab.page.getByRole(AriaRole.GRIDCELL).first().boundingBox();
        return new Point(first.x + across * first.width, first.y + down * first.height);
    }

    private static Point middle(Locator target) {
        BoundingBox box = target.boundingBox();
        return new Point(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void doubleClick(Tab tab, String device, Point first, Point second) {
        click(tab, device, first, 1);
        click(tab, device, second, 2);
    }

    private static void click(Tab tab, String device, Point at, int count) {
        CDPSession session = tab.page.context().newCDPSession(tab.page);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            Map<String, Object> event = Map.of(
                    "type", type, "x", at.x, "y", at.y, "button", "left", "clickCount", count, "pointerType", device);
            session.send(
                    "Input.dispatchMouseEvent", new Gson().toJsonTree(event).getAsJsonObject());
        }
    }
}
