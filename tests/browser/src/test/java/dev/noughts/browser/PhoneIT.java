package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PhoneIT {
    private static final String IN_PLAY = "[role=grid], .status h1, .clock";

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aTapOnASmallSquareWaitsToBeConfirmed() {
        Tab tab = stage.phone("/", 375, 560);
        tab.startGame("Same screen", "15×15");
        Finger finger = new Finger(tab);
        Locator marks = tab.page.locator("[data-mark]:not(.pending)");

        finger.tap(tab.square(112));
        finger.tap(tab.square(113));
        tab.sees("Tap h8 again to play it.");
        assertThat(tab.square(113)).hasAccessibleName("row 8, column 8, empty, selected");
        assertThat(tab.square(113)).hasAttribute("aria-description", "h8");
        assertThat(Axe.violations(tab.page)).isEmpty();
        finger.tap(tab.square(113));
        assertThat(tab.square(113).and(marks)).isVisible();

        finger.tap(tab.square(1));
        finger.tap(tab.find(AriaRole.BUTTON, "Confirm"));
        assertThat(tab.square(1).and(marks)).isVisible();

        BoundingBox last = tab.square(225).boundingBox();
        finger.tap(last.x + 10, last.y + 10);
        finger.tapAgain(last.x + 10, last.y + 10);
        assertThat(tab.square(225).and(marks)).isVisible();

        finger.tap(tab.square(2));
        tab.square(3).press("Enter");
        assertThat(tab.square(3).and(marks)).isVisible();
        assertThat(tab.find(AriaRole.BUTTON, "Confirm")).isHidden();
        assertThat(marks).hasCount(4);
    }

    @Test
    void onItsSideEveryBoardFitsAndUsesTheHeight() {
        Tab tab = stage.phone("/", 568, 320);
        for (int[] size : new int[][] {{3, 3, 90}, {4, 4, 70}, {15, 15, 20}, {20, 20, 15}, {20, 3, 15}, {3, 20, 15}}) {
            tab.press("New game");
            tab.choose("Custom", "5 min");
            tab.type("Rows", "" + size[0]);
            tab.type("Columns", "" + size[1]);
            tab.start();

            assertThat(tab.page.locator(".clock")).isVisible();
            tab.page.locator(IN_PLAY).all().forEach(PhoneIT::isWhollyInView);
            assertThat(tab.page.getByRole(AriaRole.GRIDCELL).first().boundingBox().width)
                    .isGreaterThanOrEqualTo(size[2]);
            // The squares of 3×3 have names instead.
            Locator numbers = tab.page.locator(".coordinates text");
            assertThat(numbers).hasCount(size[0] * size[1] == 9 ? 0 : size[0] + size[1]);
            numbers.all().stream().findFirst().ifPresent(PhoneIT::isWhollyInView);
        }
    }

    @Test
    void bothClocksFitBesideALongHeadline() {
        Tab tab = stage.phone("/", 320, 560);
        tab.press("New game");
        tab.choose("Same screen", "15×15");
        tab.type("Who plays X", "Wilhelmina Montgomery-Shaw Jnr");
        tab.tick("One clock for the whole game");
        tab.choose("30+30");
        tab.start();

        for (int[] screen : new int[][] {{568, 320}, {320, 560}}) {
            tab.page.setViewportSize(screen[0], screen[1]);
            assertThat(tab.page.getByRole(AriaRole.TIMER)).hasCount(2);
            tab.page.locator(IN_PLAY).all().forEach(PhoneIT::isWhollyInView);
            fitsItsBox(tab.page.locator(".status h1 bdi"));
            BoundingBox upper = tab.page.getByRole(AriaRole.TIMER).first().boundingBox();
            assertThat(tab.page.getByRole(AriaRole.TIMER).last().boundingBox().y)
                    .isGreaterThanOrEqualTo(upper.y + upper.height);
        }
    }

    @Test
    void messagesNeitherCoverNorMoveTheGame() {
        String name = "Philomena Featherstonehaugh Jnr";
        Tab tab = stage.phone("/account", 375, 560);
        tab.rename(name);
        tab.follow("Play");
        tab.startGame("Same screen", "15×15", "5 min");
        double top = tab.page.getByRole(AriaRole.GRID).boundingBox().y;
        tab.play(113);
        stage.player("Philomena Featherstonehaugh Snr").invite(name);
        tab.sees("invites you to play");

        for (int[] screen : new int[][] {{568, 320}, {375, 560}}) {
            tab.page.setViewportSize(screen[0], screen[1]);
            tab.square(113).click();
            tab.sees("That square is taken");

            BoundingBox messages = tab.page.locator(".messages").boundingBox();
            for (Locator part : tab.page.locator(IN_PLAY).all()) {
                isWhollyInView(part);
                BoundingBox box = part.boundingBox();
                assertThat(box.y + box.height <= messages.y || box.x + box.width <= messages.x)
                        .as("%s is clear of the messages at %d px", part, screen[0])
                        .isTrue();
            }
            isWhollyInView(tab.find(AriaRole.BUTTON, "Accept"));
        }
        assertThat(tab.page.getByRole(AriaRole.GRID).boundingBox().y).isEqualTo(top);
    }

    @Test
    void longNamesAndStartGameAreShownWhole() {
        Tab tab = stage.phone("/", 360, 560);
        tab.press("New game");
        for (String opponent : List.of("Computer", "Friend", "Quick match", "Same screen")) {
            tab.choose("Custom", "5 min", opponent);
            isWhollyInView(tab.find(AriaRole.BUTTON, "Start game"));
        }
        tab.answer("Close");

        tab.press("New game");
        tab.choose("Same screen", "15×15", "5 min");
        tab.type("Who plays X", "Bartholomew Montgomery-Shaw Anna");
        tab.type("Who plays O", "Bartholomew Montgomery-Shaw Anne");
        tab.start();
        tab.play(113);
        tab.seesHeadline("Bartholomew Montgomery-Shaw Anne’s turn");

        Locator names = tab.page.locator(".status bdi, .scoreboard bdi");
        assertThat(names).hasCount(4);
        names.all().forEach(PhoneIT::fitsItsBox);
    }

    private static void fitsItsBox(Locator name) {
        assertThat(name.evaluate("""
                        (name) => {
                          const box = name.closest("h1, p, .name");
                          return box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 2;
                        }""")).as("%s fits its box", name).isEqualTo(true);
    }

    private static void isWhollyInView(Locator part) {
        assertThat(part).isInViewport(new IsInViewportOptions().setRatio(0.999));
    }
}
