package dev.noughts.faults.evidence;

/** What the operator or an organiser was told has happened: an event's type, and whom or what it is about. */
public record Act(String type, String subject) {
    public static Act of(Event event) {
        // By name, so that one request that made two tournaments shows as one act stored twice.
        if (event.type().equals("TournamentCreated")) {
            return new Act(event.type(), event.data().at("/terms/name").asString());
        }
        return event.isOfATournament()
                ? in(event.game(), event.type(), event.text("player") + event.text("exit") + event.text("round"))
                : new Act(event.type(), event.text("game") + event.text("player") + event.text("name"));
    }

    /** {@code detail} is a player, with the reason if they left, or a round's number. */
    public static Act in(String tournament, String type, String detail) {
        return new Act(type, tournament + " " + detail);
    }
}
