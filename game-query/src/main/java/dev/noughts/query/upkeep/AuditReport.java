package dev.noughts.query.upkeep;

import java.util.List;

/** What an audit read, and what it found wrong. */
public record AuditReport(long games, long events, List<Mismatch> mismatches) {
    public record Mismatch(String where, String detail) {}
}
