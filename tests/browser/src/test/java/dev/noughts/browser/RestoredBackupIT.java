package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RestoredBackupIT {
    private static final String LOST_MOVES = "The server has lost the last moves.";

    @RegisterExtension
    final Stage stage = new Stage();

    @BeforeEach
    void requestsFailDuringARestore() {
        stage.expectFailedRequests();
    }

    @Test
    void playersAndWatchersInAnyTabSeeWhatIsLeftAndPlayOn() throws IOException {
        Tab host = stage.player("Radia");
        host.startGame("Friend", "X");
        Tab friend = stage.visitor(host.page.url());
        friend.press("Join the game");
        host.play(1);
        stage.server().backup("save");
        friend.play(4);
        host.play(2);
        Proxy noSockets = stage.network();
        noSockets.refuseSockets(true);
        Tab watcher = stage.visitor(noSockets, URI.create(host.page.url()).getPath());
        // The newer tab takes the lead, so the watcher's first one polls.
        List<Tab> everyone = List.of(host, friend, watcher, watcher.openAnotherTab(watcher.page.url()));
        everyone.forEach(tab -> tab.seesBoard("XX.", "O..", "..."));

        stage.server().backup("restore");

        everyone.forEach(tab -> tab.sees(LOST_MOVES));
        everyone.forEach(tab -> tab.seesBoard("X..", "...", "..."));
        friend.play(2);
        host.play(4);
        everyone.forEach(tab -> tab.seesBoard("XO.", "X..", "..."));
    }

    @Test
    void aFinishedGameIsOpenAgainAndItsResultLeavesTheScore() throws IOException {
        Tab tab = stage.player("Frances");
        tab.play(1, 8, 7);
        tab.awaitTurn();
        stage.server().backup("save");
        tab.play(9);
        tab.seesScore(0, 0, 1);

        stage.server().backup("restore");

        tab.sees(LOST_MOVES);
        tab.seesScore(0, 0, 0);
        tab.play(9);
        tab.seesScore(0, 0, 1);
    }

    @Test
    void lostInvitationsLeaveEveryTabAndALostAnswerBringsOneBack() throws IOException {
        Tab invited = stage.player("Leslie");
        Tab early = stage.player("Niklaus");
        early.invite("Leslie");
        invited.sees("Niklaus invites you to play");
        stage.server().backup("save");
        Tab leader = invited.openAnotherTab("/help");
        invited.press("Decline");
        early.seesHeadline("Invitation declined");
        Tab late = stage.player("Tony");
        late.invite("Leslie");
        List.of(invited, leader).forEach(tab -> tab.sees("Tony invites you to play"));

        stage.server().backup("restore");

        invited.sees("The server has lost a game of yours.");
        for (Tab tab : List.of(invited, leader)) {
            tab.sees("Niklaus invites you to play");
            assertThat(tab.page.locator("body")).not().containsText("Tony");
        }
        early.seesHeadline("Waiting for Leslie");
        late.seesHeadline("The server has lost this game");
        assertThat(late.page.locator("header")).not().containsText("Tony");
        late.follow("Play a game");
        late.play(5);
    }
}
