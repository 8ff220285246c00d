package dev.noughts.kernel.refusal;

import java.util.Map;

/** A request was turned down and changed nothing. An expected answer, so it carries no stack trace. */
public final class Refusal extends RuntimeException {
    private final RefusalCode code;
    private final String detail;
    private final Map<String, Object> facts;

    Refusal(RefusalCode code, String detail, Map<String, Object> facts) {
        super(detail, null, false, false);
        this.code = code;
        this.detail = detail;
        this.facts = Map.copyOf(facts);
    }

    public RefusalCode code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public Map<String, Object> facts() {
        return facts;
    }
}
