package dev.noughts.faults.wire;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What came back from one attempt. Its status is 0 if nothing whole did. */
public record Reply(int status, JsonNode body, @Nullable String retryAfter) {
    static final Reply NONE = new Reply(0, Http.JSON.missingNode(), null);

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** False if the request may or may not have been carried out. */
    public boolean isDefinite() {
        return status != 0 && status < 500;
    }

    public String code() {
        return body.path("code").asString("");
    }
}
