package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** People who close the tab, look at another page, or start something else. */
class LeavingIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aClosedTabEndsItsSeekAndTheOpponentIsToldWhoHasGoneAndComeBack() {
        Tab leaver = stage.player("Leaver");
        Tab stayer = stage.player("Stayer");
        leaver.startGame("Quick match", "4×4", "5 min");
        Tab watcher = stage.visitor(leaver.page.url());
        watcher.seesHeadline("Leaver is waiting");
        stayer.invite("Leaver");

        leaver.page.navigate("about:blank");

        stayer.sees("Leaver is not connected.");
        watcher.seesHeadline("The search has ended");
        leaver.page.navigate("/help");
        stayer.seesNo("not connected");
        leaver.sees("Your search has ended");
        leaver.reachesNextGameBy(() -> leaver.press("Search again"));
        leaver.seesHeadline("Looking for an opponent");
        leaver.reachesNextGameBy(() -> leaver.press("Accept"));
        stayer.play(1);
        leaver.page.close();
        stayer.sees("Leaver is not connected. Stayer played top left.");
    }

    @Test
    void acceptingAnInvitationOrStartingAnotherGameWithdrawsASeek() {
        Tab seeker = stage.player("Seeker");
        seeker.startGame("Quick match", "4×4", "1 day");
        Tab watcher = stage.visitor(seeker.page.url());
        seeker.follow("Leaderboard");
        stage.player("Tempter").challenge(seeker);
        watcher.seesHeadline("Game called off");

        seeker.startGame("Quick match", "4×4", "1 day");
        watcher.page.navigate(seeker.page.url());
        watcher.seesHeadline("Seeker is waiting");
        seeker.startGame("Computer");
        watcher.seesHeadline("Game called off");
    }

    @Test
    void aSecondDeviceLeadsToTheSeekAndAClockThatStartsEndsItAndTheNewGameDialog() {
        Tab laptop = stage.player("Juggler");
        Tab friend = stage.player("Latecomer");
        laptop.press("New game");
        laptop.choose("Friend", "5 min");
        laptop.type("Friend’s name", "Latecomer");
        laptop.start();
        String invitation = laptop.page.url();
        laptop.startGame("Quick match", "15×15", "1 day");
        Tab phone = stage.signedInAs(laptop);
        phone.page.navigate("/");
        phone.seesHeadline("Looking for an opponent");

        laptop.press("New game");
        friend.press("Accept");

        assertThat(laptop.page.locator("dialog")).isHidden();
        laptop.sees("Latecomer has joined your game");
        laptop.seesHeadline("Game called off");
        phone.page.navigate("/");
        assertThat(phone.page).hasURL(invitation);
    }

    @Test
    void anotherPageTellsOfADeclineAJoinATurnAResignationAndAWithdrawnOffer() {
        Tab reader = stage.player("Reader");
        Tab bob = stage.player("Bob the busy");
        reader.invite("Bob the busy");
        reader.follow("Help");
        bob.press("Decline");
        reader.sees("Bob the busy declined your invitation");
        reader.page.reload();
        reader.reachesNextGameBy(() -> reader.press("Invite again"));
        reader.seesNo("declined");

        reader.follow("Leaderboard");
        bob.reachesNextGameBy(() -> bob.press("Accept"));
        reader.sees("Bob the busy has joined your game");
        reader.page.reload();
        reader.follow("Go to the game");
        reader.play(1);
        reader.follow("Help");
        assertThat(reader.page).hasTitle("Help · Noughts");
        bob.play(2);
        reader.sees("Your turn against Bob the busy");
        assertThat(reader.page).hasTitle("Your turn · Help · Noughts");
        assertThat(Axe.violations(reader.page)).isEmpty();

        bob.press("Resign");
        bob.answer("Resign");
        reader.sees("Bob the busy resigned: you win");
        assertThat(reader.page).hasTitle("Help · Noughts");
        reader.press("Dismiss");
        bob.playAgain();
        reader.sees("Bob the busy wants a rematch");
        bob.press("Call off");
        reader.sees("Bob the busy withdrew the rematch");
        bob.reachesNextGameBy(() -> bob.press("Invite again"));
        reader.sees("you move second");
    }

    @Test
    void leavingAClockedGameIsAskedAboutAndItsTimeoutIsToldToBoth() {
        Tab ann = stage.player("Hasty");
        Tab bob = stage.player("Steady");
        stage.player("Meddler").invite("Steady");
        bob.press("Decide later");
        ann.challenge(bob, "10 s");
        ann.play(1);
        bob.play(2);

        ann.press("New game");
        ann.sees("Your game against Steady goes on, and its clock keeps running.");
        ann.answer("Keep playing");
        ann.play(3);
        bob.page.reload();
        bob.press("Accept");
        bob.sees("Your game against Hasty goes on");
        ann.follow("Help");
        bob.reachesNextGameBy(() -> bob.answer("Leave it running"));

        bob.sees("You lost on time to Hasty");
        ann.sees("Steady ran out of time: you win");
    }

    @Test
    void callingOffAsksFirstKeepsWhoOpensAndNoHintIsOffered() {
        Tab opener = stage.player("Opener");
        Tab second = stage.player("Second");
        opener.challenge(second);
        opener.play(5);
        second.awaitTurn();
        assertThat(second.find(AriaRole.BUTTON, "Hint")).isHidden();

        second.press("Restart");
        second.sees("Opener is then asked for a rematch.");
        second.reachesNextGameBy(() -> second.answer("Start again"));
        opener.reachesNextGameBy(() -> opener.press("Accept"));

        opener.seesHeadline("Your turn");
        second.square(1).click();
        second.sees("It is Opener’s turn.");
        opener.play(5);
        second.seesHeadline("Your turn");
        assertThat(second.page.locator(".notice").count()).isZero();
    }
}
