package dev.noughts.players;

import static dev.noughts.kernel.refusal.RefusalCode.BANNED;
import static dev.noughts.kernel.refusal.RefusalCode.NAME_TAKEN;

import com.github.benmanes.caffeine.cache.Cache;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.refusal.Refusal;
import dev.noughts.log.EventLog;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The players who are another application's users. Answers are kept as briefly as those of {@link Tokens}. */
@Component
public final class ExternalPlayers {
    private static final Name NAMELESS = Name.parse("name", "Player");
    private static final int MOST_DIGITS = 12;

    private final JdbcClient jdbc;
    private final NameClaims claims;
    private final BannedRemains remains;
    private final Cache<ExternalId, PlayerId> recent;

    ExternalPlayers(JdbcClient jdbc, EventLog<?> log, NameClaims claims, BannedRemains remains) {
        this.jdbc = jdbc;
        this.claims = claims;
        this.remains = remains;
        this.recent = BriefCache.lasting(Tokens.TRUSTED_FOR, log);
    }

    public Optional<PlayerId> find(ExternalId id) {
        return Optional.ofNullable(recent.get(
                id,
                unknown -> jdbc.sql(
                                "select player from player_external_id where players_are_whole() and external_id = ?")
                        .param(id.text())
                        .query((row, number) -> new PlayerId(row.getString(1)))
                        .optional()
                        .orElse(null)));
    }

    /**
     * The player with this id. One who is new gets the token, and the name or else a generated one. It must run in a
     * transaction, for whose end a simultaneous call with the same id waits.
     */
    public PlayerId enrol(ExternalId id, @Nullable Name name, boolean bot, Token token) {
        PlayerId fresh = Accounts.newId(bot);
        PlayerId player = jdbc.sql("""
                        insert into player_external_id select ?, ? where players_are_whole()
                        on conflict (external_id) do update set external_id = excluded.external_id returning player
                        """)
                .params(fresh.value(), id.text())
                .query((row, number) -> new PlayerId(row.getString(1)))
                .single();
        if (player.equals(fresh)) {
            // After the insert, which waits for a deletion that is under way.
            requireWelcome(id);
            store(fresh, namesToTry(name).iterator(), token);
        }
        return player;
    }

    /** Refuses the id of a player who was deleted while banned. */
    public void requireWelcome(ExternalId id) {
        if (remains.bar(id)) {
            throw BANNED.because(
                    "This user was banned before their player was deleted, and gets no new one until the ban is lifted.");
        }
    }

    void forget(PlayerId player) {
        recent.asMap().values().remove(player);
    }

    private void store(PlayerId player, Iterator<Name> names, Token token) {
        while (names.hasNext()) {
            Name name = names.next();
            Optional<Refusal> objection = claims.objection(player, name);
            if (objection.isPresent() && objection.get().code() != NAME_TAKEN) {
                throw objection.get();
            }
            if (objection.isEmpty() && claims.insert(player, name, token)) {
                return;
            }
        }
        throw NAME_TAKEN.because("That name is taken, and so was each number that was tried. Try again.");
    }

    /** The first few namesakes count up. Later ones draw ever longer numbers, so a crowd of them costs no more tries. */
    private static Stream<Name> namesToTry(@Nullable Name name) {
        if (name == null) {
            return drawn(4).mapToObj(NAMELESS::numbered);
        }
        LongStream numbers = LongStream.concat(LongStream.rangeClosed(2, 9), drawn(2));
        return Stream.concat(name.isReserved() ? Stream.empty() : Stream.of(name), numbers.mapToObj(name::numbered));
    }

    private static LongStream drawn(int fewestDigits) {
        return LongStream.rangeClosed(fewestDigits, MOST_DIGITS)
                .map(digits -> (long) Math.pow(10, (double) digits))
                .map(bound -> ThreadLocalRandom.current().nextLong(bound / 10, bound));
    }
}
