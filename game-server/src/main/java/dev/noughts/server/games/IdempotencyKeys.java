package dev.noughts.server.games;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import dev.noughts.kernel.command.AbortGame;
import dev.noughts.kernel.command.ClaimSquare;
import dev.noughts.kernel.command.JoinGame;
import dev.noughts.kernel.command.PlayerCommand;
import dev.noughts.kernel.command.Rematch;
import dev.noughts.kernel.command.Resign;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.RequestKey;
import dev.noughts.server.players.Name;
import dev.noughts.server.request.Parameters;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes the stored form of an {@code Idempotency-Key}. A request is described by its fields' values, not its bytes, so a
 * retry may be formatted differently. Stored keys are compared with these descriptions for ever, so they must never change.
 */
final class IdempotencyKeys {
    private static final int LONGEST = 128;

    private IdempotencyKeys() {}

    static Optional<String> read(Parameters parameters) {
        return parameters.header("Idempotency-Key").map(header -> {
            boolean quoted = header.length() >= 2 && header.startsWith("\"") && header.endsWith("\"");
            String key = quoted ? header.substring(1, header.length() - 1) : header;
            if (key.isEmpty() || key.length() > LONGEST) {
                throw INVALID_REQUEST.because(
                        "Idempotency-Key must be 1 to " + LONGEST + " characters. A UUID does well.");
            }
            return key;
        });
    }

    static RequestKey of(String key, PlayerId player, StartRequest request) {
        Settings settings = request.settings();
        return RequestKey.of(
                player + "/start",
                key,
                describe(
                        Words.of(request.type()),
                        Words.of(request.level()),
                        folded(request.opponentName()),
                        folded(request.as()),
                        request.mark(),
                        settings.first(),
                        settings.size(),
                        settings.moveSeconds()));
    }

    static RequestKey of(String key, PlayerCommand command) {
        return RequestKey.of(
                command.player() + "/" + command.gameId(), key, describe(meaning(command), command.expectedVersion()));
    }

    private static String meaning(PlayerCommand command) {
        if (command instanceof ClaimSquare claim) {
            return describe(
                    "move",
                    claim.choice().square(),
                    claim.choice().row(),
                    claim.choice().column());
        }
        if (command instanceof Resign resign) {
            return describe("resign", resign.mark());
        }
        if (command instanceof Rematch rematch) {
            return describe("rematch", rematch.first());
        }
        if (command instanceof JoinGame) {
            return "join";
        }
        if (command instanceof AbortGame) {
            return "abort";
        }
        throw new IllegalArgumentException("No description for " + command);
    }

    private static @Nullable String folded(@Nullable Name name) {
        return name == null ? null : name.folded();
    }

    private static String describe(@Nullable Object... parts) {
        return Arrays.stream(parts).map(part -> Objects.toString(part, "")).collect(Collectors.joining("\n"));
    }
}
