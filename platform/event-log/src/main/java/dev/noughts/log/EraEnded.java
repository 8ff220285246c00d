package dev.noughts.log;

/** The work rested on what this node knew in an earlier {@link Era}. Its append was not stored. */
public final class EraEnded extends LogUnavailable {
    public EraEnded() {
        super("The database has restarted, failed over or been restored", null);
    }
}
