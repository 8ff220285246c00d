package dev.noughts.server.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Supplier;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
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
        "/",
        "/games/{id}",
        "/games/{id}/replay",
        "/leaderboard",
        "/players/{id}",
        "/account",
        "/help",
        "/about"
    })
    ResponseEntity<Resource> game() {
        return page("static/index.html");
    }

    @GetMapping({"/docs", "/docs/"})
    ResponseEntity<Resource> reference() {
        return page("static/docs/index.html");
    }

    @GetMapping("/v3/api-docs")
    Map<String, Object> document() {
        return document.get();
    }

    private static ResponseEntity<Resource> page(String file) {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(new ClassPathResource(file));
    }
}
