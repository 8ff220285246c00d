package dev.noughts.server.accounts;

import static dev.noughts.kernel.refusal.RefusalCode.FORBIDDEN;
import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.players.Accounts;
import dev.noughts.players.Directory;
import dev.noughts.players.Name;
import dev.noughts.players.Player;
import dev.noughts.players.Token;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.standing.Tally;
import dev.noughts.query.versus.FindVersus;
import dev.noughts.server.limits.RateLimits;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.settings.ServerSettings;
import dev.noughts.server.web.Api;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Registering, and looking at players. */
@RestController
@RequestMapping(Api.ROOT + "/players")
record PlayerController(
        Accounts accounts,
        Directory directory,
        Profiles profiles,
        Queries queries,
        RateLimits limits,
        ServerSettings settings) {
    record Registered(@JsonUnwrapped Player player, String token) {
        @Override
        public String toString() {
            return "Registered[" + player.id() + "]";
        }
    }

    @PostMapping
    ResponseEntity<Registered> register(Body body, HttpServletRequest request) {
        if (settings.registration() == ServerSettings.Registration.CLOSED) {
            throw FORBIDDEN.because("Registration is closed here. Sign in, or ask the operator for a token.");
        }
        Name name = Name.parse("name", body.allow("name", "token", "bot").requiredText("name"));
        Token token = Token.from(body.text("token"));
        boolean bot = body.flag("bot");
        limits.registration(request.getRemoteAddr());
        Accounts.Registration registration = accounts.register(name, token, bot);
        Player player = registration.player();
        return ResponseEntity.status(registration.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .location(Api.location("/players/" + player.id()))
                .body(new Registered(player, token.secret()));
    }

    @GetMapping
    Profiles.Profile byName(Parameters parameters) {
        String name = parameters
                .text("name")
                .orElseThrow(() -> INVALID_REQUEST.because("name is missing. Ask for /players?name=Ada."));
        return profiles.of(directory.named(Name.parse("name", name)));
    }

    @GetMapping("/{id}")
    Profiles.Profile byId(@PathVariable String id) {
        return profiles.of(directory.withId(id));
    }

    @GetMapping("/{id}/versus/{otherId}")
    Tally versus(@PathVariable String id, @PathVariable String otherId) {
        return queries.ask(new FindVersus(
                directory.withId(id).playerId(), directory.withId(otherId).playerId()));
    }
}
