package dev.noughts.cli.http;

import dev.noughts.cli.json.Json;
import dev.noughts.cli.terminal.Failure;
import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.kernel.text.Words;

/** The server turned a request down, and said why. */
public final class Refused extends Failure {
    private final transient Json problem;

    Refused(Json problem) {
        super(problem.text("detail"));
        this.problem = problem;
    }

    public boolean is(RefusalCode code) {
        return problem.text("code").equals(Words.of(code));
    }

    public Json problem() {
        return problem;
    }
}
