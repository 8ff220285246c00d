package dev.noughts.faults.evidence;

/** What the operator was told has happened: an event's type, and its game, player or season's name. */
public record Act(String type, String subject) {
    public static Act of(Event event) {
        return new Act(event.type(), event.text("game") + event.text("player") + event.text("name"));
    }
}
