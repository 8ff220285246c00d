package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TournamentsIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aVisitorJoinsByTheLinkAndIsLedToTheGameAndBackToTheTable() throws IOException {
        Tab organiser = stage.visitor("/tournaments");
        organiser.press("New tournament");
        organiser.type("Name", "<i>Office</i> cup");
        organiser.choose("Two");
        Axe.check(organiser);
        organiser.press("Create tournament");
        organiser.seesHeadline("<i>Office</i> cup");
        String link = organiser.page.getByLabel("Link to join by").inputValue();
        var rival = new Bystander(organiser, "<b>Rival</b>");
        String tournament = link.substring(link.indexOf("/tournaments/"));
        rival.send("POST", tournament + "/join", "");

        Tab tab = stage.visitor(link);
        tab.type("Your name", "Entrant");
        tab.press("Join");
        organiser.sees("2 players");
        organiser.press("Start tournament");

        tab.sees("<i>Office</i> cup, round 1");
        tab.reachesNextGameBy(() -> {
            tab.press("Resign");
            tab.answer("Resign");
            tab.seesHeadline("<b>Rival</b> wins");
        });
        rival.send("POST", tournament + "/withdraw", "");
        tab.sees("<b>Rival</b> left the tournament, and forfeits.");
        assertThat(tab.find(AriaRole.BUTTON, "Play again")).isHidden();
        tab.sees("Final standings");
        tab.sees("First place is shared");
        assertThat(tab.page.locator(".standings .own td")).hasText(new String[] {"1", "1", "1", "1", "0", "1"});
        Axe.check(tab);
        assertThat(Files.readString(tab.page
                        .waitForDownload(() -> tab.press("Download CSV"))
                        .path()))
                .contains("1,Entrant,");

        tab.follow("Lost to <b>Rival</b>, round 1");
        tab.sees("Entrant resigned.");
        tab.seesNo("in a moment");
    }

    @Test
    void whoeverHasAByeIsToldAndIsLedFromTheBoardsToTheirNextGame() {
        var host = new Bystander(stage.visitor("/tournaments"), "Pacer");
        String tournament = "/tournaments/" + host.organise("{'name':'Odd','pace':'manual','moveSeconds':600}");
        List<Tab> tabs = Stream.of("Odd one", "Odd two", "Odd three")
                .map(name -> {
                    Tab tab = stage.visitor(tournament);
                    tab.type("Your name", name);
                    tab.press("Join");
                    tab.sees("You are in");
                    return tab;
                })
                .toList();
        host.send("POST", tournament + "/start", "");

        tabs.forEach(tab -> assertThat(tab.page.locator("main"))
                .containsText(Pattern.compile("You have a bye in round 1|Odd, round 1")));
        Map<Boolean, List<Tab>> playing =
                tabs.stream().collect(partitioningBy(tab -> tab.page.url().contains("/games/")));
        assertThat(playing.get(false)).hasSize(1);
        Tab idle = playing.get(false).get(0);
        idle.follow("Boards");
        Tab loser = playing.get(true).get(0);
        loser.press("Resign");
        loser.answer("Resign");
        idle.sees("Round 1 of 3 is over");
        host.send("POST", tournament + "/next", "");
        idle.sees("Odd, round 2");
    }

    @Test
    void theProjectorFitsTheScreenAndFollowsMovesAndGamesAcrossALostNetwork() throws IOException {
        Proxy network = stage.network();
        Tab elsewhere = stage.visitor("/tournaments");
        var mover = new Bystander(elsewhere, "Mover");
        var waiter = new Bystander(elsewhere, "Waiter");
        String tournament = "/tournaments/" + mover.organise("{'name':'Club night','games':2,'moveSeconds':600}");
        mover.send("POST", tournament + "/join", "");
        Tab screen = stage.visitor(network, tournament + "/boards");
        screen.sees("Join at");
        waiter.send("POST", tournament + "/join", "");
        mover.send("POST", tournament + "/start", "");

        Locator board = screen.page.locator(".boards a");
        Bystander opener = board.locator(".to-move bdi").textContent().equals("Mover") ? mover : waiter;
        String first = board.getAttribute("href");
        opener.send("POST", first + "/moves", "{'square':5}");
        assertThat(board.locator(".diagram .side-X")).hasCount(1);
        assertThat(board).isInViewport(new IsInViewportOptions().setRatio(1));
        Axe.check(screen);

        network.pointAt(Proxy.NOWHERE);
        network.cut();
        screen.sees("Connection lost");
        opener.send("POST", first + "/resign", "");
        network.pointAt(URI.create(stage.server().address()).getPort());
        assertThat(board).not().hasAttribute("href", first);

        elsewhere.follow("In play");
        elsewhere.sees("Club night");
        Axe.check(elsewhere);
    }
}
