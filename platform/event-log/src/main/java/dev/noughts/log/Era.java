package dev.noughts.log;

/**
 * A stretch of time in which the log only grows. A restart of the database, a failover, a restore and an import each
 * begin another. What a node remembers holds for one era, and whatever it writes from memory is refused in the next.
 *
 * @param epoch changes more seldom: when events are known to be lost, and with a restore or an import
 * @param kept the last position before the latest loss
 * @param lost the last position that was lost then. Other events may have those positions by now
 */
public record Era(String id, String epoch, long kept, long lost) {
    /** How much of today's log a reader has certainly seen, if it once read up to this position. */
    public long survivingPart(long position) {
        return position <= lost ? Math.min(position, kept) : position;
    }
}
