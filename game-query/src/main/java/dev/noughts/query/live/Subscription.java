package dev.noughts.query.live;

/** Ends a listener's interest. */
public interface Subscription {
    void cancel();
}
