package dev.noughts.webhooks;

import static dev.noughts.kernel.refusal.RefusalCode.INVALID_REQUEST;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.security.SecureRandom;
import java.util.Base64;

/** The key that a receiver shares with this service, written as Standard Webhooks says. */
public record SigningSecret(String text) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int BYTES = 32;

    public SigningSecret {
        if (!text.matches(Webhook.SECRET_PREFIX + "[A-Za-z0-9+/]{43}=")) {
            throw INVALID_REQUEST.because("A webhook's secret is whsec_ and " + BYTES + " bytes in base 64.");
        }
    }

    static SigningSecret random() {
        byte[] key = new byte[BYTES];
        RANDOM.nextBytes(key);
        return new SigningSecret(Webhook.SECRET_PREFIX + Base64.getEncoder().encodeToString(key));
    }

    String sign(Outbox.Letter letter, long epochSecond) {
        try {
            return new Webhook(text).sign(letter.id(), epochSecond, letter.body());
        } catch (EmptyWebhookSecretException | WebhookSigningException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return "SigningSecret[hidden]";
    }
}
