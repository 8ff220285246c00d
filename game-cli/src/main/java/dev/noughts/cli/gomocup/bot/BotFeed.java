package dev.noughts.cli.gomocup.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.cli.api.GameSnapshot;
import dev.noughts.cli.http.ApiCall;
import dev.noughts.cli.http.Connection;
import dev.noughts.cli.http.Refused;
import dev.noughts.cli.http.SignInLapsed;
import dev.noughts.cli.terminal.CliError;
import dev.noughts.cli.terminal.Pause;
import dev.noughts.kernel.refusal.RefusalCode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.function.Predicate;
import tools.jackson.core.JacksonException;

/** Brings news of the bot's games to its agenda, for as long as its token is good. */
record BotFeed(Connection connection, String token, Predicate<GameSnapshot> wanted, BotAgenda agenda) {
    static final Duration BETWEEN_TRIES = Duration.ofMillis(500);

    /** With a heartbeat each second, a dead connection is noticed while there is time on the clock. */
    private static final Duration SILENCE = Duration.ofSeconds(4);

    void follow() {
        while (true) {
            try {
                read();
            } catch (IOException | CliError | JacksonException broken) {
                Pause.of(BETWEEN_TRIES);
                awaitServer(broken);
            }
        }
    }

    /** Throws the failure on, unless it may pass. */
    static void endureOrRethrow(CliError failure) {
        if (failure instanceof Refused refused && refused.is(RefusalCode.UNAUTHENTICATED, RefusalCode.BANNED)) {
            throw new CliError("The server no longer lets the bot in. " + failure.getMessage(), failure);
        }
        if (failure instanceof SignInLapsed || Thread.currentThread().isInterrupted()) {
            throw failure;
        }
    }

    private void read() throws IOException {
        ApiCall call = ApiCall.get("/me/stream?heartbeat=1").as(token);
        ApiCall stream = new ApiCall(call.method(), call.route(), call.headers(), call.body(), SILENCE);
        try (var lines = new BufferedReader(new InputStreamReader(connection.download(stream), UTF_8))) {
            // A stream opens with every unfinished game, but not with those that ended while there was none.
            agenda.doubtAll();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                GameSnapshot.onLine(line).filter(wanted).ifPresent(agenda::hear);
            }
        }
        throw new IOException("the stream ended");
    }

    /** A plain read replaces dead connections, and tells the user how the link stands. */
    private void awaitServer(Exception broken) {
        try {
            connection.send(ApiCall.get("/me").as(token));
        } catch (CliError failure) {
            endureOrRethrow(failure);
        }
        if (broken instanceof Refused refused && !refused.is(RefusalCode.UNAVAILABLE)) {
            endureOrRethrow(refused);
            connection.shell().notice("Cannot follow the bot's games: " + refused.getMessage());
        }
    }
}
