package dev.noughts.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SocketIT {
    @RegisterExtension
    final Stage stage = new Stage();

    private final List<String> printed = new ArrayList<>();

    @Test
    void theManualsScriptSignsInMovesAndIsPushedTheReply() throws IOException {
        String script = Files.readString(Path.of("../../docs/socket.md")).split("```(js)?", 3)[1];
        Page page = stage.visitor("/leaderboard").page;
        page.onConsoleMessage(message -> printed.add(message.text()));

        page.evaluate("""
                async () => {
                  const player = await fetch('/api/v1/players', { method: 'POST', body: '{"name": "Socketeer"}' });
                  const { token } = await player.json();
                  %s
                }""".formatted(script));

        page.waitForCondition(() -> printed.size() >= 2);
        assertThat(printed).containsExactly("SquareClaimed 1", "SquareClaimed 1,5");
    }

    @Test
    void aPageOfAnotherOriginIsRefused() throws IOException {
        HttpServer elsewhere = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        elsewhere.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        elsewhere.start();
        try {
            Page page = stage.strangersPage(
                    "http://127.0.0.1:" + elsewhere.getAddress().getPort());
            page.onConsoleMessage(message -> printed.add(message.text()));

            Object outcome = page.evaluate("""
                    (address) => new Promise((resolve) => {
                      const socket = new WebSocket(address);
                      socket.onopen = socket.onerror = (event) => resolve(event.type);
                    })""", stage.server().address().replace("http", "ws") + "/api/v1/socket");

            assertThat(outcome).isEqualTo("error");
            // Only the console tells the service's refusal from any other failure.
            page.waitForCondition(() -> !printed.isEmpty());
            assertThat(printed).singleElement().asString().endsWith("Unexpected response code: 403");
        } finally {
            elsewhere.stop(0);
        }
    }
}
