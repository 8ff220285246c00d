package dev.noughts.server.keys;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;
import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.noughts.command.bus.Creations;
import dev.noughts.kernel.text.Words;
import dev.noughts.keys.Scope;
import dev.noughts.keys.ServiceKey;
import dev.noughts.keys.ServiceKeys;
import dev.noughts.players.Name;
import dev.noughts.players.Token;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Issuing, listing and revoking service keys. */
@RestController
@RequestMapping(Api.ROOT + "/admin/keys")
record KeyController(ServiceKeys keys, Creations creations) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record KeyJson(
            UUID id,
            String name,
            List<String> scopes,
            Instant createdAt,
            @Nullable String token) {
        KeyJson(ServiceKey key, @Nullable String token) {
            this(key.id(), key.name(), key.scopes().stream().map(Words::of).toList(), key.createdAt(), token);
        }

        @Override
        public String toString() {
            return "KeyJson[" + id + "]";
        }
    }

    record KeyList(List<KeyJson> keys) {}

    @PostMapping
    ResponseEntity<KeyJson> issue(Operator operator, Body body, Parameters parameters) {
        Name name = Name.parse("name", body.allow("name", "scopes").requiredText("name"));
        List<Scope> scopes =
                body.words("scopes", Scope.class).stream().distinct().sorted().toList();
        if (body.field("scopes").isEmpty()) {
            throw INVALID_REQUEST.because("scopes is missing. Add a list such as [\"games\", \"results\"].");
        }
        Token token = Token.from(Optional.empty());
        Creations.Created created = creations.once(
                operator.requestKey(parameters, "keys", scopes + name.text()), () -> keys.issue(name, scopes, token));
        return ResponseEntity.status(created.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .body(new KeyJson(find(created.id().toString()), created.isNew() ? token.secret() : null));
    }

    @GetMapping
    KeyList list() {
        return new KeyList(
                keys.all().stream().map(key -> new KeyJson(key, null)).toList());
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revoke(@PathVariable String id) {
        keys.revoke(find(id).id());
    }

    private ServiceKey find(String id) {
        return keys.all().stream()
                .filter(key -> key.id().toString().equalsIgnoreCase(id.strip()))
                .findAny()
                .orElseThrow(() -> NOT_FOUND.because(
                        "There is no key " + Words.quote(id) + ". Check the id: it may have been revoked."));
    }
}
