package dev.noughts.browser;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;

/** Taps that carry their own times, so that a busy machine cannot make two taps of a double tap, or the reverse. */
final class Finger {
    private final CDPSession device;
    private double seconds = System.currentTimeMillis() / 1000.0;

    Finger(Tab tab) {
        device = tab.page.context().newCDPSession(tab.page);
    }

    void tap(Locator target) {
        target.scrollIntoViewIfNeeded();
        BoundingBox box = target.boundingBox();
        tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    void tap(double x, double y) {
        seconds += 1;
        tapAgain(x, y);
    }

    /** The second tap of a double tap. */
    void tapAgain(double x, double y) {
        send("touchStart", List.of(Map.of("x", x, "y", y)));
        send("touchEnd", List.of());
    }

    private void send(String type, List<Map<String, Double>> points) {
        seconds += 0.08;
        Map<String, Object> event = Map.of("type", type, "touchPoints", points, "timestamp", seconds);
        device.send("Input.dispatchTouchEvent", new Gson().toJsonTree(event).getAsJsonObject());
    }
}
