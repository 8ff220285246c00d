package dev.noughts.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** axe-core with its default rules. Deque's AxeBuilder would load it twice for every check, which is most of the cost. */
final class Axe {
    private static final int PHONE_WIDTH = 360;
    private static final String RUN = """
            axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
              violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`)))
            """;

    private Axe() {}

    static List<?> violations(Page page) {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(source());
        }
        return (List<?>) page.evaluate(RUN);
    }

    /** Passes axe and needs no sideways scrolling, on a dark phone and on a light desktop. */
    static void check(Tab tab) {
        check(tab.page, ColorScheme.DARK, PHONE_WIDTH);
        check(tab.page, ColorScheme.LIGHT, 1280);
    }

    private static void check(Page page, ColorScheme scheme, int width) {
        page.setViewportSize(width, 720);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        String view = page.title() + ", " + scheme;

        assertThat(violations(page)).as(view).isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("width of " + view)
                .isEqualTo(width);
    }

    private static String source() {
        try (InputStream script = Axe.class.getResourceAsStream("/axe.min.js")) {
            return new String(script.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
