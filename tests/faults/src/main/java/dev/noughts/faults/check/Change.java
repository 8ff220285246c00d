package dev.noughts.faults.check;

/** What a game did to one rating. */
record Change(Ledger.Place place, double before, double after) {
    /** As it is shown, and as a void takes it back. */
    int points() {
        return points(0);
    }

    /** A rating that is all but halfway between two whole numbers may have been rounded to either. */
    boolean mayBeShownAs(int shown) {
        return points(-Glicko.MARGIN) <= shown && shown <= points(Glicko.MARGIN);
    }

    private int points(double leaning) {
        return (int) (Math.round(after + leaning) - Math.round(before - leaning));
    }
}
