package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The exact rule, the clock for the whole game, and openings. */
class GameSettingsIT {
    private static final String WHOLE_GAME = "One clock for the whole game";

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void underTheExactRuleASixIsExplainedAndAFiveWins() {
        Tab tab = stage.visitor("/");
        tab.press("New game");
        tab.choose("Same screen", "15×15", "Exactly 5");
        tab.typeOpening("A1,a3 b1b3 c1_c3 e1 d3 f1 o15");
        tab.start();
        tab.sees("Get exactly 5 in a row to win.");

        tab.play(4);
        tab.sees("played d1. X’s 6 in a row is too long to win.");
        tab.play(35);

        tab.seesHeadline("Guest wins");
        tab.sees("Exactly 5 in a row, after 12 moves.");
        tab.sees("A game with an opening does not change this score.");
        assertThat(tab.page.locator(".square.winning")).hasCount(5);
        tab.follow("Replay");
        tab.type("Event", "12");
        tab.sees("X’s 6 in a row is too long to win.");
    }

    @Test
    void aFaultyOpeningIsNamedAndAGoodOneIsNotCarriedIntoLaterGames() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/");
        tab.press("New game");
        tab.choose("Medium", "X");
        for (String[] fault : new String[][] {
            {"5 d1", "Move 2 of the opening, “d1”, is not a square. They run from 1 to 9."},
            {"5 1 b2", "Move 3 of the opening, “b2”, is taken by then."},
            {"1 4 2 5 3", "Move 5 of the opening wins the game."}
        }) {
            tab.typeOpening(fault[0]);
            tab.press("Start game");
            assertThat(tab.page.locator("dialog .error")).containsText(fault[1]);
        }
        tab.typeOpening("5 1");
        tab.start();
        tab.seesBoard("O..", ".X.", "...");
        tab.press("Restart");
        tab.sees("The game is still at its opening.");

        tab.press("New game");
        assertThat(tab.find(AriaRole.RADIO, "Medium")).isChecked();
        tab.start();
        tab.seesBoard("...", "...", "...");
    }

    @Test
    void theInvitedSeeWhatTheyAcceptAndOnlyTheMoversClockRuns() {
        Tab host = stage.player("Clockmaker");
        Tab guest = stage.player("Clockwatcher");
        host.press("New game");
        host.choose("Friend", "X", "15×15", "Exactly 5");
        host.type("Friend’s name", "Clockwatcher");
        host.tick(WHOLE_GAME);
        host.choose("Other");
        host.type("Minutes each", "2.5");
        host.type("Seconds added", "600");
        host.typeOpening("h8 i9 h9");
        Axe.check(host);
        host.start();

        guest.sees("15×15, exactly 5 in a row · 150 s each + 10 min a move · opening h8 i9 h9 · you move first");
        guest.reachesNextGameBy(() -> guest.follow("See the board"));
        assertThat(guest.square(129)).hasAttribute("data-mark", "O");
        guest.press("Join the game");
        Locator hosts = host.find(AriaRole.TIMER, "Time for Clockmaker");
        Locator guests = host.find(AriaRole.TIMER, "Time for Clockwatcher");
        assertThat(guests).hasText(Pattern.compile("2:[0-2]\\d"));
        assertThat(hosts).hasText("2:30");

        guest.play(1);
        assertThat(guests).hasText(Pattern.compile("12:\\d\\d"));
        String stopped = guests.innerText().strip();
        host.page.reload();
        assertThat(hosts).hasText(Pattern.compile("2:[0-2]\\d"));
        assertThat(guests).hasText(stopped);
        Axe.check(host);

        host.press("Call off");
        guest.seesHeadline("Game called off");
        guest.playAgain();
        guest.sees("150 s each + 10 min a move · opening h8 i9 h9");
    }

    @Test
    void ratingsUnderTheExactRuleAreApart() {
        Tab tab = stage.visitor("/about");
        Bystander precise = new Bystander(tab, "Precise");
        Bystander loose = new Bystander(tab, "Loose");
        precise.beat(loose, "'size':'15x15x5','rule':'exact'");
        String last = loose.beat(precise, "'size':'15x15x5'");
        // Ratings are worked out a moment after the end.
        await().pollInSameThread()
                .until(() -> !precise.send("GET", "/games/" + last, "").contains("\"ratingChanges\":null"));

        tab.page.navigate("/players/" + precise.id);
        Locator exact = tab.page.locator(".rating").filter(new Locator.FilterOptions().setHasText("exactly"));
        assertThat(tab.page.locator(".rating")).hasCount(2);
        assertThat(exact.locator(".chart")).hasAccessibleName(Pattern.compile("from 1500 .* to 1662"));
        tab.follow("15×15, exactly 5 in a row");
        Locator row = tab.board("other").locator("tr").filter(new Locator.FilterOptions().setHasText("Precise"));
        assertThat(row).containsText("1662");
        tab.follow("5 or more");
        assertThat(row).containsText("1338");
    }

    @Test
    void aTournamentNamesItsSettings() {
        Tab tab = stage.visitor("/tournaments");
        tab.press("New tournament");
        tab.type("Name", "Club night");
        tab.tick("Hard");
        tab.choose("15×15", "Exactly 5");
        tab.tick(WHOLE_GAME);
        tab.choose("3+2");
        tab.typeOpening("h8 i9");
        tab.press("Create tournament");

        tab.sees("1 player · 15×15, exactly 5 in a row · 3 min each + 2 s a move · opening h8 i9");
    }

    @Test
    void choicesThatAnOlderPageSavedStillStartAGame() {
        Tab tab = stage.visitor("/about");
        tab.page.evaluate("""
                localStorage["noughts.setup"] = JSON.stringify({
                  opponent: "computer", level: "expert", mark: "X", opens: true, friend: "",
                  size: { rows: 15, columns: 15, inARow: 5 }, moveSeconds: 300, names: { X: "", O: "" },
                })""");

        tab.follow("Play");

        assertThat(tab.page.locator(".caption")).hasText("15×15, 5 in a row · 5 min a move");
    }
}
