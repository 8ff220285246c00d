package dev.noughts.cli.enrol;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.account.PlayerTokens;
import dev.noughts.cli.admin.AdminConnection;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.PublicReads;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.ServerOffer;
import dev.noughts.kernel.refusal.RefusalCode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * Makes the players of a class list. What it takes to find each one again is saved before they are made, so a run that
 * is cut short loses no token, and the next makes nobody twice.
 */
final class Registrar {
    // Where registration is closed the server chooses the token. Until then, its place holds the player's external id.
    private static final String PENDING = "pending-";

    private final PublicReads reads;
    private final TokenSheet tokens;
    private final Supplier<AdminConnection> admin;
    private final boolean registers;
    private final Set<String> reserved = new HashSet<>();

    /** The admin token is asked for only where registration is closed. */
    Registrar(PublicReads reads, TokenSheet tokens, Supplier<AdminConnection> admin) {
        this.reads = reads;
        this.tokens = tokens;
        this.admin = admin;
        this.registers = ServerOffer.of(reads.connection()).registers();
    }

    /** The player whom an earlier run made for this name. */
    Optional<Participant> find(String name) {
        return tokens.tokenOf(name).flatMap(token -> PlayerTokens.owner(reads.connection(), token));
    }

    /** Why no player can be made with this name. */
    Optional<String> objection(String name) {
        Optional<String> saved = tokens.tokenOf(name);
        if (saved.filter(token -> token.startsWith(PENDING)).isPresent()) {
            return Optional.empty();
        }
        String stale = "Their token in " + tokens.file() + " does not work here. Replace it, or delete its row.";
        if (saved.isPresent() && !registers) {
            return Optional.of(stale);
        }
        try {
            reads.playerNamed(name);
            return Optional.of(
                    saved.isPresent()
                            ? stale
                            : "Someone on this server has that name. Add an initial or the class to it.");
        } catch (Refused refused) {
            refused.rethrowUnless(RefusalCode.NOT_FOUND, RefusalCode.INVALID_REQUEST);
            return refused.is(RefusalCode.NOT_FOUND) ? Optional.empty() : Optional.of(refused.getMessage());
        }
    }

    void reserve(List<String> names) {
        if (!registers && !names.isEmpty()) {
            // Fails now if there is no admin token.
            var unused = admin.get();
        }
        for (String name : names) {
            if (tokens.tokenOf(name).isEmpty()) {
                tokens.put(name, registers ? PlayerTokens.random() : PENDING + UUID.randomUUID());
                reserved.add(name);
            }
        }
        tokens.save();
    }

    /** Makes the player of a name that is reserved. */
    Participant make(String name, boolean bot) {
        String token = tokens.tokenOf(name).orElseThrow();
        if (token.startsWith(PENDING)) {
            return issue(name, bot, "enrolled-" + token.substring(PENDING.length()));
        }
        try {
            Map<String, Object> body = Map.of("name", name, "token", token, "bot", bot);
            return reads.connection().send(ApiCall.of("POST", "/players", body), Participant.class);
        } catch (Refused refused) {
            if (refused.is(RefusalCode.NAME_TAKEN) && reserved.contains(name)) {
                tokens.remove(name);
                tokens.save();
            }
            throw refused;
        }
    }

    private Participant issue(String name, boolean bot, String externalId) {
        AdminConnection operator = admin.get();
        JsonNode answer = operator.send(
                ApiCall.of("POST", "/admin/players", Map.of("name", name, "externalId", externalId, "bot", bot)));
        Participant player = bind(answer, Participant.class);
        // A token is shown once, and that answer may have been lost.
        JsonNode issued = answer.hasNonNull("token")
                ? answer
                : operator.send(ApiCall.of("POST", "/admin/players/" + player.id() + "/token", Map.of()));
        tokens.put(name, issued.path("token").asString());
        tokens.save();
        return player;
    }
}
