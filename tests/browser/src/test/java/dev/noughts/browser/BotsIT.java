package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BotsIT {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void aBotIsMarkedWhereverItIsShownAndANameCannotDoThat() {
        Tab tab = stage.player("bot Eliza (bot)");
        Bystander bot = new Bystander(tab, "Shakey", true);
        Locator badge = tab.find(AriaRole.IMG, "Bot");
        assertThat(badge).hasCount(0);

        String game = bot.invite(tab.id());
        assertThat(tab.page.locator(".invitation").locator(badge)).isVisible();
        tab.reachesNextGameBy(() -> tab.press("Accept"));
        assertThat(tab.page.locator("h1").locator(badge)).isVisible();
        assertThat(tab.page.locator(".scoreboard").locator(badge)).hasCount(1);
        assertThat(tab.page).hasTitle(Pattern.compile("^Shakey \\(bot\\) v "));
        assertThat(Axe.violations(tab.page)).isEmpty();

        bot.end(game, "resign");
        tab.follow("Shakey");
        assertThat(tab.page.locator("h1").locator(badge)).isVisible();
        assertThat(tab.page.locator(".games").locator(badge)).hasCount(1);
    }

    @Test
    void theBadgeStaysOnALineWithItsName() {
        Tab tab = stage.phone("/about", 320, 560);
        Bystander winner = new Bystander(tab, "W".repeat(31) + "1", true);
        winner.beat(new Bystander(tab, "電".repeat(20), true));

        for (String address : List.of("/players/" + winner.id, "/leaderboard?bots=true&players=" + winner.id)) {
            tab.page.navigate(address);
            assertThat(tab.page.locator("main .bot").first()).isVisible();
            assertThat(tab.page.locator("main .bot:visible").evaluateAll("""
                            (badges) => badges.every((badge) =>
                              badge.nextElementSibling.getClientRects()[0].top < badge.getBoundingClientRect().bottom)
                            """))
                    .as(address)
                    .isEqualTo(true);
        }
    }
}
