package dev.noughts.players;

import dev.noughts.kernel.identity.PlayerId;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What a deleted player leaves to be done beyond their account. Each is found as a bean. */
public interface Parting {
    /** Runs in the transaction that takes the accounts away. */
    default void begin(Collection<PlayerId> players) {}

    /** Works for as long as it may; true if nothing is left. It is called again until then, perhaps on another node. */
    boolean finish(PlayerId player, BooleanSupplier mayGoOn);

    /** The deleted players of an import who need finishing, as an export can catch them halfway. */
    default List<PlayerId> unfinished() {
        return List.of();
    }
}
