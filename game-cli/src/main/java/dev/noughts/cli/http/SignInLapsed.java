package dev.noughts.cli.http;

import static dev.noughts.cli.json.ApiJson.MAPPER;

import dev.noughts.cli.terminal.CliError;
import dev.noughts.kernel.refusal.RefusalCode;
import java.time.Instant;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * The server has refused a JWT. That says nothing of its player, who is there again with the next one, so it is no
 * {@link Refused}: nothing is to be forgotten or registered afresh.
 */
public final class SignInLapsed extends CliError {
    private static final Pattern JWT = Pattern.compile("Bearer eyJ[-\\w]*\\.([-\\w]+)\\.[-\\w]*");

    private final String cause;

    private SignInLapsed(String cause) {
        super(cause + " Nothing is lost: give a new token to \"noughts account --sign-in\", or put it in "
                + Client.TOKEN + ".");
        this.cause = cause;
    }

    /** The refusal of this call: as it is, unless it turns a JWT down. */
    static CliError or(Refused refused, ApiCall call) {
        Matcher jwt = JWT.matcher(call.headers().getOrDefault("Authorization", ""));
        if (!refused.is(RefusalCode.UNAUTHENTICATED) || !jwt.matches()) {
            return refused;
        }
        // The server begins by saying how a token is sent, which is not the user's concern.
        return new SignInLapsed(
                hasExpired(jwt.group(1))
                        ? "Your sign-in has expired."
                        : refused.detail().replaceFirst("^This needs .*?\"\\. ", ""));
    }

    /** What happened, without the advice. */
    public String cause() {
        return cause;
    }

    private static boolean hasExpired(String claims) {
        try {
            JsonNode expiry =
                    MAPPER.readTree(Base64.getUrlDecoder().decode(claims)).path("exp");
            return expiry.asLong(Long.MAX_VALUE) <= Instant.now().getEpochSecond();
        } catch (IllegalArgumentException | JacksonException damaged) {
            return false;
        }
    }
}
