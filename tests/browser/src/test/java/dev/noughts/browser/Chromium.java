package dev.noughts.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The installed browser. Nothing is downloaded. */
final class Chromium implements AutoCloseable {
    // The headless shell first: the others load a toolbar for each profile, which costs more than the page does.
    private static final List<String> USUAL_NAMES =
            List.of("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser");
    private static final int PATIENCE_MILLIS = 30_000;

    private final Playwright playwright;
    private final Browser browser;

    Chromium() {
        Path executable = find(System.getProperty("chromium", ""));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new LaunchOptions().setExecutablePath(executable).setArgs(List.of("--disable-gpu")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    /** A browser profile with its own storage and its own six connections. */
    BrowserContext newProfile(String address) {
        return newProfile(address, new Browser.NewContextOptions());
    }

    /** A profile with a touch screen of this size. */
    BrowserContext newPhone(String address, int width, int height) {
        return newProfile(
                address,
                new Browser.NewContextOptions()
                        .setHasTouch(true)
                        .setIsMobile(true)
                        .setViewportSize(width, height));
    }

    private BrowserContext newProfile(String address, Browser.NewContextOptions device) {
        BrowserContext profile = browser.newContext(device.setBaseURL(address)
                .setReducedMotion(ReducedMotion.REDUCE)
                .setPermissions(List.of("clipboard-read", "clipboard-write")));
        profile.setDefaultTimeout(PATIENCE_MILLIS);
        return profile;
    }

    private static Path find(String setting) {
        List<String> names = setting.isBlank() ? USUAL_NAMES : List.of(setting);
        return names.stream()
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder).resolve(name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "Found none of " + names + ". Install Chromium, or give its path with -Dchromium=FILE."));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
