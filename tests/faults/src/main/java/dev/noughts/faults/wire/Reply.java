package dev.noughts.faults.wire;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What came back from one attempt. Its status is 0 if nothing whole did, or a close code that no fault explains. */
public record Reply(int status, JsonNode body, @Nullable String retryAfter, Way way) {
    static final Reply NONE = new Reply(0, Http.JSON.missingNode(), null, Way.HTTP);

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** False if the request may or may not have been carried out. */
    public boolean isDefinite() {
        return status != 0 && status < 500;
    }

    /** Whether it is no answer, or the one that the contract gives for trying again. A message has no headers. */
    public boolean isOutage() {
        return status == 0
                || (status == 503 && (retryAfter != null || (way == Way.SOCKET && code().equals("unavailable"))));
    }

    public String code() {
        return body.path("code").asString("");
    }
}
