package dev.noughts.server.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** Every view has its own address, and all of them load the same page. */
@Controller
final class PageRoutes {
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
    ResponseEntity<Resource> page() {
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(new ClassPathResource("static/index.html"));
    }
}
