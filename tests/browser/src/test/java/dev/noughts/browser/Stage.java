package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import dev.noughts.testproxy.Proxy;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;

/**
 * The same servers and Chromium for the whole run. Each test starts with fresh browser profiles and no players. It also
 * fails if a page logs an error, breaks the Content-Security-Policy or asks another host for anything.
 */
final class Stage implements BeforeEachCallback, AfterEachCallback {
    private static final Path REPORTS = Path.of(System.getProperty("reports"));

    private final List<BrowserContext> profiles = new ArrayList<>();
    private final List<Proxy> networks = new ArrayList<>();
    private final List<String> complaints = new ArrayList<>();
    private final boolean closed;
    private boolean requestsMayFail;
    private Installations installations;
    private Server server;
    private Chromium chromium;

    Stage() {
        this(false);
    }

    private Stage(boolean closed) {
        this.closed = closed;
    }

    /** With the {@linkplain Installations#closed closed installation}. */
    static Stage closed() {
        return new Stage(true);
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        Store wholeRun = context.getStore(ExtensionContext.StoreScope.LAUNCHER_SESSION, Namespace.GLOBAL);
        chromium = wholeRun.getOrComputeIfAbsent(Chromium.class, key -> new Chromium(), Chromium.class);
        installations = wholeRun.getOrComputeIfAbsent(
                Installations.class, key -> new Installations(REPORTS), Installations.class);
        server = closed ? installations.closed() : installations.open();
        server.ensureRunning();
        // An earlier test's results would be on the boards, and its clocks would run out during this one.
        operator().deleteEveryone();
    }

    Server server() {
        return server;
    }

    Provider provider() {
        return installations.provider();
    }

    Operator operator() {
        return new Operator(server);
    }

    /** The tab goes to a site that may embed the game. */
    Embedding siteIn(Tab tab) {
        return new Embedding(tab.page, installations.site());
    }

    Embedding sameSiteIn(Tab tab) {
        return new Embedding(tab.page, installations.sameSite());
    }

    /** Someone who has never been here opens this address. */
    Tab visitor(String address) {
        return visitor(chromium.newProfile(server.address()), server.address(), address);
    }

    /** A way to the server that the test can break, which fails requests. */
    Proxy network() throws IOException {
        expectFailedRequests();
        Proxy network = new Proxy(URI.create(server.address()).getPort());
        networks.add(network);
        return network;
    }

    Tab visitor(Proxy network, String address) {
        String origin = "http://127.0.0.1:" + network.port();
        return visitor(chromium.newProfile(origin), origin, address);
    }

    /** The same, on a touch screen of this size. */
    Tab phone(String address, int width, int height) {
        return visitor(chromium.newPhone(server.address(), width, height), server.address(), address);
    }

    private Tab visitor(BrowserContext profile, String origin, String address) {
        profiles.add(profile);
        profile.onWebError(error -> complaints.add(error.error()));
        profile.onConsoleMessage(message -> {
            if (message.type().equals("error") && !isNameClash(message)) {
                complaints.add(message.text() + " at " + message.location());
            }
        });
        profile.onRequest(request -> {
            if (!request.url().startsWith(origin) && !installations.hasNeighbour(request.url())) {
                complaints.add("Asked another host for " + request.url());
            }
        });
        return new Tab(profile, address.startsWith("/") ? origin + address : address);
    }

    /** A page of another site, which is held to none of this. */
    Page strangersPage(String address) {
        BrowserContext profile = chromium.newProfile(address);
        profiles.add(profile);
        return new Tab(profile, address).page;
    }

    /** Someone who has chosen a name and is looking at a first game. */
    Tab player(String name) {
        return named(visitor("/account"), name);
    }

    Tab player(Proxy network, String name) {
        return named(visitor(network, "/account"), name);
    }

    /** Another browser, on the account page of the same player. */
    Tab signedInAs(Tab player) {
        Tab tab = visitor("/account");
        tab.type("Key from another device", player.key());
        tab.press("Sign in");
        tab.sees("Signed in as");
        return tab;
    }

    private static Tab named(Tab tab, String name) {
        tab.rename(name);
        tab.follow("Play");
        tab.seesHeadline("Your turn");
        return tab;
    }

    /** Chromium logs every refused or broken request as an error, and this test causes some. */
    void expectFailedRequests() {
        requestsMayFail = true;
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (context.getExecutionException().isPresent()) {
            photograph(context.getRequiredTestMethod().getName());
        }
        profiles.forEach(BrowserContext::close);
        for (Proxy network : networks) {
            network.close();
        }
        complaints.removeIf(complaint -> requestsMayFail
                && (complaint.startsWith("Failed to load resource") || complaint.startsWith("WebSocket connection")));
        assertThat(complaints).as("errors in the browser").isEmpty();
    }

    // Generated names are random, so any newcomer may draw one that is taken. The page then draws another.
    private static boolean isNameClash(ConsoleMessage message) {
        return message.text().contains("status of 409") && message.location().contains("/api/v1/players:");
    }

    private void photograph(String test) {
        List<Page> pages =
                profiles.stream().flatMap(profile -> profile.pages().stream()).toList();
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).screenshot(new Page.ScreenshotOptions().setPath(REPORTS.resolve(test + "-" + i + ".png")));
        }
    }
}
