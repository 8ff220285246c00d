package dev.noughts.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.function.Supplier;

/** A site's page with the game in a frame. */
final class Embedding {
    final Page page;

    Embedding(Page page, String site) {
        this.page = page;
        page.navigate(site);
    }

    /** Adds the frame, to which the site says nothing. */
    void embed(String address) {
        page.evaluate("""
                (src) => {
                  window.game = Object.assign(document.createElement("iframe"), { src, width: 1000, height: 680 });
                  document.body.append(game);
                }""", address);
    }

    /** Adds the frame, and posts the token once, the moment that it has loaded. */
    void embed(String address, String token) {
        page.evaluate("""
                (token) => document.addEventListener("load", ({ target }) =>
                  target.contentWindow.postMessage({ type: "noughts-token", token }, "*"), { capture: true, once: true })
                """, token);
        embed(address);
    }

    /** From now on, the site answers the frame whenever it asks. */
    void answerWith(Supplier<String> tokens) {
        page.exposeFunction("nextToken", arguments -> tokens.get());
        page.evaluate("""
                addEventListener("message", async ({ data, source, origin }) => {
                  if (data.type !== "noughts-token-wanted") return;
                  source.postMessage({ type: "noughts-token", token: await nextToken() }, origin);
                })""");
    }

    void post(String token) {
        page.evaluate(
                "(token) => game.contentWindow.postMessage({ type: 'noughts-token', token: token ?? null }, '*')",
                token);
    }

    Locator find(String selector) {
        return page.frameLocator("iframe >> nth=0").locator(selector);
    }

    void sees(String text) {
        assertThat(find("body")).containsText(text);
    }

    void isPlayedBy(String name) {
        assertThat(find("main:not([inert]) .seat:has(small) bdi")).hasText(name);
    }

    void click(int square) {
        find("main:not([inert]) .board.playable [data-square='" + square + "']").click();
    }

    void seesPlayed(int square) {
        assertThat(find("[data-square='" + square + "'][data-mark]:not(.pending)"))
                .isVisible();
    }
}
