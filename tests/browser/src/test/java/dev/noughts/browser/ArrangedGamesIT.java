package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ArrangedGamesIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void anIdlePageIsLedIntoTheGameWhichCannotBeCalledOff() {
        Tab tab = stage.player("Annie");
        Bystander rival = new Bystander(tab, "Beatrice");

        String game = stage.operator().arrange(tab.id(), rival.id, 600);

        tab.sees("Arranged: Spring cup");
        assertThat(tab.page).hasURL("/games/" + game);
        assertThat(tab.page.locator(".actions button")).hasText(new String[] {"Resign", "New game"});
        stage.operator().post("/games/" + game + "/abort", "");
        tab.seesHeadline("Game called off");
    }

    @Test
    void soIsOneThatIsStillLoading() {
        Tab tab = stage.player("Slowcoach");
        List<Route> held = new ArrayList<>();
        tab.page.route("**/api/v1/leaderboard*", held::add);
        tab.find(AriaRole.LINK, "Leaderboard").click();
        tab.page.waitForCondition(() -> !held.isEmpty());

        String game = stage.operator().arrange("computer-classic", tab.id(), 600);
        tab.sees("has been arranged for you");
        tab.page.unrouteAll();

        assertThat(tab.page).hasURL("/games/" + game);
    }

    @Test
    void someoneInTheMiddleOfAGameIsCalledAndTheFrontDoorLeadsThere() {
        Tab tab = stage.player("Cecilia");
        tab.play(1);
        String casual = tab.page.url();

        String game = stage.operator().arrange("computer-classic", tab.id(), 600);

        tab.sees("has been arranged for you");
        assertThat(tab.page).hasURL(casual);
        assertThat(Axe.violations(tab.page)).isEmpty();
        tab.page.navigate("/");
        assertThat(tab.page).hasURL("/games/" + game);
        tab.seesHeadline("Your turn");
    }

    @Test
    void aNoShowLoses() {
        Tab tab = stage.player("Daphne");
        Bystander absent = new Bystander(tab, "Absentee");

        tab.page.navigate("/games/" + stage.operator().arrange(absent.id, tab.id(), 5));

        tab.seesHeadline("Daphne wins");
        tab.sees("Absentee made no move in time.");
    }
}
