package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;

/** A browser tab, in the words of the person using it. Every check waits until it holds. */
final class Tab {
    final Page page;

    Tab(BrowserContext profile, String address) {
        page = profile.newPage();
        page.navigate(address);
    }

    Tab openAnotherTab(String address) {
        return new Tab(page.context(), address);
    }

    Locator find(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator square(int number) {
        return page.locator("[data-square='" + number + "']");
    }

    void press(String button) {
        find(AriaRole.BUTTON, button).click();
        awaitPage();
    }

    void answer(String button) {
        page.locator("dialog").locator(find(AriaRole.BUTTON, button)).click();
    }

    void follow(String link) {
        find(AriaRole.LINK, link).click();
        awaitPage();
    }

    void choose(String... options) {
        for (String option : options) {
            find(AriaRole.RADIO, option).check();
        }
    }

    void type(String field, String text) {
        page.getByLabel(field, new Page.GetByLabelOptions().setExact(true)).fill(text);
    }

    void tick(String box) {
        find(AriaRole.CHECKBOX, box).check();
    }

    void typeOpening(String squares) {
        tick("Start from an opening");
        type("Opening", squares);
    }

    void pasteRecord(String text) {
        type("Or paste a record", text);
        press("Open the text");
    }

    void rename(String name) {
        type("Your name", name);
        press("Rename");
        sees("You are now " + name + ".");
    }

    /** Does something that leads to another game, and waits until that one is shown. */
    void reachesNextGameBy(Runnable action) {
        String before = page.url();
        action.run();
        assertThat(page).not().hasURL(before);
        awaitPage();
    }

    void startGame(String... options) {
        press("New game");
        choose(options);
        start();
    }

    void startAtOneScreen(String x, String o) {
        press("New game");
        choose("Same screen");
        type("Who plays X", x);
        type("Who plays O", o);
        start();
    }

    void invite(String name) {
        press("New game");
        choose("Friend");
        type("Friend’s name", name);
        start();
    }

    /** Starts a game with these options, in which this player is X and opens, and has the other accept it. */
    void challenge(Tab other, String... options) {
        press("New game");
        choose("Friend", "X", "First");
        choose(options);
        type("Friend’s name", other.name());
        start();
        other.reachesNextGameBy(() -> other.press("Accept"));
    }

    /** Presses a button that leads to the provider, and signs in there. */
    void signInBy(String button, String login) {
        find(AriaRole.BUTTON, button).click();
        type("Login", login);
        find(AriaRole.BUTTON, "Continue").click();
        sees("Signed in as " + login + ".");
    }

    void useKey(String key) {
        type("Your sign-in key", key);
        press("Use key");
        sees("Signed in as");
    }

    /** The leaderboard's "season" board, or the "other". */
    Locator board(String which) {
        return page.locator("main:not([inert]) #" + which + "-board");
    }

    Download downloadBoard(String which) {
        return page.waitForDownload(board(which).getByText("Download CSV")::click);
    }

    String id() {
        return (String) page.evaluate("JSON.parse(localStorage['noughts.account']).id");
    }

    String name() {
        return page.locator("header bdi").textContent();
    }

    String key() {
        return (String) page.evaluate("JSON.parse(localStorage['noughts.account']).token");
    }

    /** The API's answer to this browser's player. */
    String asks(String method, String path) {
        return (String) page.evaluate("""
                async ([method, path]) => {
                  const { id, token } = JSON.parse(localStorage["noughts.account"]);
                  const headers = { Authorization: `Bearer ${token}` };
                  return (await fetch(`/api/v1${path.replace("ME", id)}`, { method, headers })).text();
                }""", List.of(method, path));
    }

    void start() {
        reachesNextGameBy(() -> press("Start game"));
    }

    void playAgain() {
        reachesNextGameBy(() -> press("Play again"));
    }

    /** Claims each square when the turn comes, and waits until the server has confirmed it. */
    void play(int... squares) {
        for (int number : squares) {
            awaitTurn();
            square(number).click();
            assertThat(square(number).and(page.locator("[data-mark]:not(.pending)")))
                    .isVisible();
        }
    }

    void awaitTurn() {
        assertThat(page.locator("main:not([inert]) .board.playable")).isVisible();
    }

    void sees(String text) {
        assertThat(page.locator("body")).containsText(text);
    }

    void seesNo(String text) {
        assertThat(page.locator("body")).not().containsText(text);
    }

    void seesHeadline(String text) {
        assertThat(page.locator("main:not([inert]) h1")).hasText(text);
    }

    /** The squares row by row, with a dot for an empty one. */
    void seesBoard(String... rows) {
        String squares = String.join("", rows);
        for (int i = 0; i < squares.length(); i++) {
            char mark = squares.charAt(i);
            String selector = mark == '.' ? ":not([data-mark])" : "[data-mark=" + mark + "]:not(.pending)";
            assertThat(square(i + 1).and(page.locator(selector))).isVisible();
        }
    }

    void seesScore(int x, int ties, int o) {
        assertThat(page.locator("[data-score]")).hasText(new String[] {"" + x, "" + ties, "" + o});
    }

    private void awaitPage() {
        assertThat(page.locator("main:not([inert])")).isAttached();
    }
}
