package dev.noughts.faults.evidence;

/** The names under which leaderboards are stored. Those of 1.0.0 are {@code all}, {@code week:…} and {@code rating:…}. */
public final class Boards {
    private Boards() {}

    public static String season(int number, boolean bots) {
        return "season:" + number + (bots ? ":bots" : ":people");
    }

    public static String ratingsOf(String season, String size) {
        return season + ":rating:" + size;
    }

    public static String tag(String tag) {
        return "tag:" + tag;
    }

    /** Whether it came after 1.0.0. */
    public static boolean isLater(String board) {
        return board.startsWith("season:") || board.startsWith("tag:");
    }

    public static boolean isRated(String board) {
        return board.contains("rating:");
    }

    /** The parameters of {@code GET /leaderboard} that choose it. */
    public static String query(String board) {
        return board.replaceFirst("^all$", "period=all")
                .replace("week:", "period=")
                .replaceFirst("W(\\d)$", "W0$1")
                .replace(":people", "")
                .replace(":bots", "&bots=true")
                .replace(":rating", "&rating")
                .replace("rating:", "by=rating&size=")
                .replace(':', '=');
    }
}
