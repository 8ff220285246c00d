package dev.noughts.faults.evidence;

/** One game of a tournament's round. {@code game} is empty unless it was scheduled, and {@code result} until it is scored. */
public record Bout(int round, int board, int leg, String x, String o, String game, String result, boolean forfeit) {
    public Bout scheduledAs(String id) {
        return new Bout(round, board, leg, x, o, id, result, forfeit);
    }

    public Bout scoredAs(String score, boolean byForfeit) {
        return new Bout(round, board, leg, x, o, game, score, byForfeit);
    }

    public boolean isScheduled() {
        return !game.isEmpty();
    }

    public boolean isScored() {
        return !result.isEmpty();
    }

    public boolean seats(String player) {
        return x.equals(player) || o.equals(player);
    }

    public String opponentOf(String player) {
        return x.equals(player) ? o : x;
    }
}
