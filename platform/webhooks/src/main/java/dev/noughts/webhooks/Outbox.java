package dev.noughts.webhooks;

import java.util.List;

/** What webhooks are sent, by its position in the log. */
public interface Outbox {
    /** {@code id} is the same whenever this message is made, and has no full stop. The body is JSON. */
    record Letter(long position, String id, String body) {}

    /** No other letter lies before {@code readTo}. */
    record Bundle(List<Letter> letters, long readTo) {}

    /** The next letters, as far as this node has heard. It is asked whenever the log grows, so finding none is cheap. */
    Bundle after(long position, int limit);

    int countAfter(long position, int most);
}
