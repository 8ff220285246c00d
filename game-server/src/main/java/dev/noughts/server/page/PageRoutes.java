package dev.noughts.server.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.server.address.PathPrefix;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.jetty.ee11.servlet.ServletContextRequest;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.util.function.ThrowingSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.yaml.snakeyaml.Yaml;

/** The pages: the game's, and the API reference with the OpenAPI document that it shows. */
@RestController
final class PageRoutes {
    // Read on first use, so that it costs nothing at start-up.
    private final Supplier<Map<String, Object>> document = SingletonSupplier.of(ThrowingSupplier.of(
            () -> new Yaml().load(new ClassPathResource("openapi.yaml").getContentAsString(UTF_8))));

    /** Every view has its own address, and all of them load the same page. */
    @GetMapping({
        "",
        "/",
        "/games/{id}",
        "/games/{id}/replay",
        "/leaderboard",
        "/players/{id}",
        "/tournaments",
        "/tournaments/{id}",
        "/tournaments/{id}/boards",
        "/account",
        "/help",
        "/about"
    })
    ResponseEntity<String> game(HttpServletRequest request) throws IOException {
        return page("static/index.html", request);
    }

    @GetMapping({"/docs", "/docs/", "/docs/index.html"})
    ResponseEntity<String> reference(HttpServletRequest request) throws IOException {
        return page("static/docs/index.html", request);
    }

    @GetMapping("/v3/api-docs")
    Map<String, Object> document(HttpServletRequest request) {
        Map<String, Object> served = new LinkedHashMap<>(document.get());
        served.put("servers", List.of(Map.of("url", prefix(request) + Api.ROOT)));
        return served;
    }

    /** The files name their scripts and styles from the top of the host, so that any deep link finds them. */
    private static ResponseEntity<String> page(String file, HttpServletRequest request) throws IOException {
        String html = new ClassPathResource(file).getContentAsString(UTF_8);
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(html.replace("=\"/", "=\"" + prefix(request) + "/"));
    }

    private static String prefix(HttpServletRequest request) {
        return PathPrefix.of(ServletContextRequest.getServletContextRequest(request));
    }
}
