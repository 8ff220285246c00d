package dev.noughts.server.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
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

/** The OpenAPI document and the page that shows it. */
@RestController
final class ReferenceRoutes {
    // Read on first use, so that it costs nothing at start-up.
    private final Supplier<Map<String, Object>> document =
            SingletonSupplier.of(ThrowingSupplier.of(ReferenceRoutes::read));

    @GetMapping("/v3/api-docs")
    Map<String, Object> document() {
        return document.get();
    }

    @GetMapping({"/docs", "/docs/"})
    ResponseEntity<Resource> page() {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(new ClassPathResource("static/docs/index.html"));
    }

    private static Map<String, Object> read() throws IOException {
        return new Yaml().load(new ClassPathResource("openapi.yaml").getContentAsString(UTF_8));
    }
}
