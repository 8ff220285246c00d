package dev.noughts.server.accounts;

import static dev.noughts.kernel.refusal.RefusalCode.NOT_FOUND;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.noughts.command.bus.Creations;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.players.Bans;
import dev.noughts.players.Directory;
import dev.noughts.players.ExternalId;
import dev.noughts.players.ExternalPlayers;
import dev.noughts.players.Name;
import dev.noughts.players.Player;
import dev.noughts.players.PlayerSearch;
import dev.noughts.players.Token;
import dev.noughts.players.TokenHash;
import dev.noughts.players.Tokens;
import dev.noughts.server.request.Body;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.security.Operator;
import dev.noughts.server.web.Api;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** Creating players for another application's users, and finding them. */
@RestController
@RequestMapping(Api.ROOT + "/admin/players")
record AdminPlayerController(
        ExternalPlayers externalPlayers,
        PlayerSearch search,
        Directory directory,
        Tokens tokens,
        Creations creations,
        Bans bans) {
    private static final Cursors CURSORS = new Cursors("players");

    record Linked(
            @JsonUnwrapped Player player,
            @Nullable String externalId,
            boolean banned,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String token) {
        @Override
        public String toString() {
            return "Linked[" + player.id() + "]";
        }
    }

    record Page(List<Linked> players, @Nullable String next) {}

    @PostMapping
    ResponseEntity<Linked> create(Operator operator, Body body, Parameters parameters) {
        ExternalId id = externalId(body.allow("externalId", "name", "bot"));
        Name name = body.text("name").map(text -> Name.parse("name", text)).orElse(null);
        boolean bot = body.flag("bot");
        Token token = Token.from(Optional.empty());
        String meaning = bot + "\n" + id.text() + "\n" + (name == null ? "" : name.text());
        Creations.Created created = creations.once(
                operator.requestKey(parameters, "players", meaning),
                () -> UUID.fromString(
                        externalPlayers.enrol(id, name, bot, token).value()));
        Player player = directory.withId(created.id().toString());
        if (player.hasLeft()) {
            throw NOT_FOUND.because(
                    "The player that this request created has been deleted. Use a new Idempotency-Key.");
        }
        // Only the request that created the player has had its token stored.
        return tokens.owner(TokenHash.of(token.secret())).isPresent()
                ? ResponseEntity.created(Api.location("/players/" + player.id()))
                        .body(new Linked(player, id.text(), false, token.secret()))
                : ResponseEntity.ok(new Linked(player, id.text(), bans.includes(player.playerId()), null));
    }

    @GetMapping
    Page find(Parameters parameters) {
        String part = parameters.text("search").orElse("");
        String after = CURSORS.read(parameters).map(Cursors.Place::id).orElse("");
        int limit = parameters.limit();
        PlayerSearch.Found found = parameters
                .text("externalId")
                .map(id -> search.withExternalId(ExternalId.parse("externalId", id), part))
                .orElseGet(() -> search.page(part, after, limit));
        Set<PlayerId> ids = found.players().stream().map(Player::playerId).collect(Collectors.toSet());
        Map<PlayerId, String> externalIds = directory.externalIds(ids);
        Set<PlayerId> banned = bans.among(ids);
        return new Page(
                found.players().stream()
                        .map(player -> new Linked(
                                player, externalIds.get(player.playerId()), banned.contains(player.playerId()), null))
                        .toList(),
                found.next() == null ? null : CURSORS.write(0, found.next()));
    }

    /** Many applications number their users. */
    private static ExternalId externalId(Body body) {
        return ExternalId.parse(
                "externalId",
                body.field("externalId")
                        .filter(JsonNode::isIntegralNumber)
                        .map(JsonNode::asString)
                        .orElseGet(() -> body.requiredText("externalId")));
    }
}
