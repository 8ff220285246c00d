package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RecordsIT {
    private static final String THREE_GAMES = """
            (;GM[4]SZ[15]PB[<b>Zoë</b>]PW[Jiří]RE[W+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[gh];B[oo])
            (;GM[4]SZ[15];B[hh];W[hh])
            (;GM[4]SZ[15];B[hh])
            """;

    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aFilesGamesOpenBesideItsBrokenOneAndOutlastAReload() {
        Tab tab = stage.visitor("/about");
        tab.follow("Records");
        pick(tab, "<i>club.sgf", THREE_GAMES.getBytes(UTF_16));

        tab.sees("<i>club.sgf");
        tab.sees("3 games, of which 1 cannot be read.");
        tab.sees("Game 2, move 2: h8 is already taken.");
        Axe.check(tab);
        tab.page.getByText("Game 1: <b>Zoë</b> v Jiří").click();
        tab.seesHeadline("Replay");
        tab.page.reload();
        tab.press("Last move");
        tab.seesHeadline("Jiří wins");
        tab.press("Previous move");
        assertThat(tab.page.locator(".log [aria-current]")).containsText("l8 wins.");
        assertThat(tab.page.locator(".square.suggested")).hasAttribute("data-square", "117");
        Axe.check(tab);

        Download sgf = tab.page.waitForDownload(() -> tab.press("Download SGF"));
        assertThat(sgf.suggestedFilename()).isEqualTo("noughts-i-club-1.sgf");
        assertThat(sgf.path()).content().contains("PW[Jiří]", "RE[W+", ";B[oo]");

        tab.type("Move", "3");
        tab.press("Play on from here");
        tab.start();
        tab.seesHeadline("Your turn");
        tab.sees("opening h8 a1");
    }

    @Test
    void theSizeAndTheRuleThatPastedMovesLeaveOpenCanBeChosen() {
        Tab tab = stage.visitor("/games/record");
        tab.pasteRecord("a1 a3 b1 b3 c1 c3 e1 d3 f1 s19 d1");

        tab.sees("Game 1, move 10: s19 is off the board.");
        tab.choose("Custom");
        tab.type("Rows", "19");
        tab.type("Columns", "19");
        tab.press("Read it again");
        Locator game = tab.page.locator(".games a");
        assertThat(game).containsText("X wins · 11 moves · 19×19, 5 in a row");
        game.click();

        tab.sees("19×19, 5 in a row · rule assumed");
        tab.page.locator("summary").click();
        tab.choose("Exactly 5");
        tab.press("Read it again");
        tab.sees("19×19, exactly 5 in a row");
        tab.press("Last move");
        tab.sees("X’s 6 in a row is too long to win.");
    }

    @Test
    void aDroppedFileOpensAndOneThatIsRefusedLeavesItOpen() {
        stage.expectFailedRequests();
        Tab tab = stage.visitor("/games/record");
        tab.seesHeadline("Open a record");
        Object files = tab.page.evaluateHandle("""
                () => {
                  const files = new DataTransfer();
                  files.items.add(new File(["Piskvorky 20x20, 11:11, 0\\r\\n10,10,0\\r\\n-1\\r\\n"], "one.psq"));
                  return files;
                }""");
        tab.page.dispatchEvent("h1", "drop", Map.of("dataTransfer", files));
        tab.sees("20×20, 5 in a row");
        tab.follow("Open another record");

        tab.pasteRecord("Dear all, the club meets on Tuesday.");
        assertThat(tab.page.locator(".error")).containsText("Pasted text was not opened. This is not a game record.");
        pick(tab, "huge.psq", new byte[(1 << 20) + 1]);
        tab.sees("huge.psq was not opened. A record may have up to 1 MiB.");
        assertThat(tab.find(AriaRole.HEADING, "one.psq")).isVisible();
    }

    private static void pick(Tab tab, String name, byte[] content) {
        tab.page.getByLabel("Choose a file").setInputFiles(new FilePayload(name, "application/octet-stream", content));
    }
}
