package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;
import static dev.noughts.kernel.refusal.RefusalCode.UNAVAILABLE;

import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.sql.Columns;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gives a name to a person, unless it is taken, or imitates one that is taken or reserved. */
@Component
record NameClaims(JdbcClient jdbc, LookIndex looks, Directory directory, Bans bans) {
    // One statement, since a deletion moves the key from one table to the other.
    private static final String HOLDERS = """
            select id from player where players_are_whole() and name_key = :key and host is null
            union all select player from banned_remains where name_key = :key
            """;

    /** Why the player cannot have it. The answer holds until the caller's transaction ends, as like names wait for that. */
    Optional<Refusal> objection(PlayerId player, Name name) {
        Optional<Refusal> reserved = reservation(name);
        if (reserved.isPresent()) {
            return reserved;
        }
        // A unique index cannot do this: Bob and B0b may share a shape.
        Columns.of(LookHash.allOf(name).stream()
                        .map(look -> (int) look.shape())
                        .sorted()
                        .toList())
                .ints(shape -> shape)
                .query(jdbc, "select pg_advisory_xact_lock(7120, shape) from %s as shape", (row, number) -> number);
        List<PlayerId> holders = jdbc.sql(HOLDERS)
                .param("key", name.key())
                .query((row, number) -> new PlayerId(row.getString(1)))
                .list();
        if (anyOtherHolds(player, holders)) {
            return Optional.of(taken(name));
        }
        LookIndex.Imitated imitated = looks.imitatedBy(name);
        if (anyOtherHolds(player, imitated.players())) {
            return Optional.of(imitation(name, "taken"));
        }
        if (!imitated.all() && Look.allOf(name).stream().anyMatch(Look::passesForLatin)) {
            return Optional.of(UNAVAILABLE.because("This name looks like one in Latin letters, and the names that it"
                    + " may imitate are still being read after an upgrade or an import. Try again in a minute."));
        }
        return Optional.empty();
    }

    /** Stores a new person after {@link #objection}; false if the token is in use, or version 1.0.0 just took the name. */
    boolean insert(PlayerId player, Name name, Token token) {
        int stored = jdbc.sql(
                        "insert into player (id, name, name_key, token_hash) values (?, ?, ?, ?) on conflict do nothing")
                .params(player.value(), name.text(), name.key(), token.hash().bytes())
                .update();
        if (stored == 1) {
            looks.add(player, name.text());
        }
        return stored == 1;
    }

    /** All that can speak against a guest's name. */
    static Optional<Refusal> reservation(Name name) {
        return name.imitatesReserved() ? Optional.of(imitation(name, "reserved")) : Optional.empty();
    }

    static Refusal taken(Name name) {
        return NAME_TAKEN.because("The name " + Words.quote(name.text()) + " is taken. Choose another.");
    }

    static Refusal imitation(Name name, String kind) {
        return NAME_TAKEN.because("The name " + Words.quote(name.text()) + " looks like a " + kind
                + " one that is spelt with letters of another script. Choose another.");
    }

    private boolean anyOtherHolds(PlayerId player, List<PlayerId> holders) {
        return holders.stream()
                .anyMatch(holder -> !holder.equals(player) && (!directory.hasLeft(holder) || bans.includes(holder)));
    }
}
