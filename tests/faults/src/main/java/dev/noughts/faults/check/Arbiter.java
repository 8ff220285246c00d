package dev.noughts.faults.check;

import static dev.noughts.faults.check.Referee.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.noughts.faults.evidence.Bout;
import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.Event;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Replays one tournament's events, and objects to any that the rules do not allow. */
final class Arbiter {
    private final String id;
    private final JsonNode terms;
    private final boolean swiss;
    private final int legs;
    private final List<String> entrants = new ArrayList<>();
    private final Set<String> gone = new HashSet<>();
    private final Map<String, Bout> bouts = new LinkedHashMap<>();
    private final List<String> byes = new ArrayList<>();
    private String status = "open";
    private int version = 1;
    private int rounds;
    private int round;

    private record Meeting(String opener, String other) {
        Meeting reversed() {
            return new Meeting(/* opener= */ other, /* other= */ opener);
        }
    }

    Arbiter(Event creation) {
        require(creation.type().equals("TournamentCreated") && creation.version() == 1, "there is no such tournament");
        id = creation.game();
        terms = creation.data().required("terms");
        swiss = terms.required("format").asString().equals("swiss");
        legs = terms.required("games").asInt();
    }

    void apply(Event event) {
        version++;
        require(event.version() == version, "version " + version + " is due");
        require(!isOver(), "the tournament is over");
        switch (event.type()) {
            case "PlayerEntered" -> {
                require(status.equals("open") && !entrants.contains(event.text("player")), "they cannot enter");
                entrants.add(event.text("player"));
            }
            case "PlayerLeft" -> leave(event.text("player"));
            case "TournamentStarted" -> start(event.data().required("rounds").asInt());
            case "RoundStarted" -> startRound(event);
            case "GameScheduled" -> schedule(event);
            case "GameScored" -> score(event);
            case "TournamentFinished" -> finish();
            case "TournamentCancelled" -> status = "cancelled";
            default -> throw new Referee.Objection("there is no such event");
        }
    }

    private void leave(String player) {
        require(isIn(player), "they are not in it");
        if (status.equals("open")) {
            entrants.remove(player);
        } else {
            gone.add(player);
        }
    }

    // Every Swiss of these runs names its rounds.
    private void start(int planned) {
        require(status.equals("open"), "it has started");
        rounds = swiss ? terms.required("rounds").asInt() : entrants.size() - 1 + entrants.size() % 2;
        require(planned == rounds, "it has " + rounds + " rounds");
        status = "playing";
    }

    private void startRound(Event event) {
        require(isBetweenRounds() && round < rounds, "no round is due");
        require(event.data().required("round").asInt() == round + 1, "round " + (round + 1) + " is due");
        List<Meeting> meetings = event.data()
                .required("pairings")
                .valueStream()
                .map(pair -> new Meeting(
                        pair.required("opener").asString(),
                        pair.required("other").asString()))
                .toList();
        String bye = event.text("bye");
        Stream<String> seated = meetings.stream().flatMap(meeting -> Stream.of(meeting.opener(), meeting.other()));
        List<String> due = entrants.stream()
                .filter(player -> !swiss || isIn(player))
                .sorted()
                .toList();
        require(
                Stream.concat(seated, Stream.of(bye).filter(player -> !player.isEmpty()))
                        .sorted()
                        .toList()
                        .equals(due),
                "the round is for " + due + ", once each");
        require(meetings.stream().noneMatch(meeting -> haveMet(meeting.opener(), meeting.other())), "two meet again");
        require(!byes.contains(bye), "it is their second bye");
        if (swiss) {
            requireSwissOrder(meetings);
        }
        round++;
        if (!bye.isEmpty()) {
            byes.add(bye);
        }
        for (int board = 1; board <= meetings.size(); board++) {
            addBouts(board, meetings.get(board - 1));
        }
    }

    // It does not search for the best pairing: it objects to one that an exchange between two boards would perfect.
    private void requireSwissOrder(List<Meeting> meetings) {
        Crosstable asPlayed = crosstable(Set.of());
        for (Meeting one : meetings) {
            require(legs == 2 || lead(one.opener()) <= lead(one.other()), "the other has opened less");
            for (Meeting two : meetings) {
                require(
                        asPlayed.points(one.opener()) == asPlayed.points(one.other())
                                || !(couldMeetAsEquals(asPlayed, one, two)
                                        || couldMeetAsEquals(asPlayed, one, two.reversed())),
                        "equal scores could have met");
            }
        }
    }

    private boolean couldMeetAsEquals(Crosstable table, Meeting one, Meeting two) {
        return !one.equals(two)
                && table.points(one.opener()) == table.points(two.opener())
                && table.points(one.other()) == table.points(two.other())
                && !haveMet(one.opener(), two.opener())
                && !haveMet(one.other(), two.other());
    }

    private void addBouts(int board, Meeting meeting) {
        for (int leg = 1; leg <= legs; leg++) {
            String opens = leg == 1 ? meeting.opener() : meeting.other();
            String replies = leg == 1 ? meeting.other() : meeting.opener();
            bouts.put(
                    gameId(id, round, board, leg),
                    xOpens()
                            ? new Bout(round, board, leg, opens, replies, "", "", false)
                            : new Bout(round, board, leg, replies, opens, "", "", false));
        }
    }

    private void schedule(Event event) {
        Bout bout = due(event);
        require(!bout.isScheduled(), "it was scheduled before");
        require(
                bout.x().equals(event.text("X"))
                        && bout.o().equals(event.text("O"))
                        && event.data().required("round").asInt() == round,
                "it was paired as " + bout);
        require(isIn(bout.x()) && isIn(bout.o()), "one of them has left");
        bouts.put(event.text("game"), bout.scheduledAs(event.text("game")));
    }

    private void score(Event event) {
        Bout bout = due(event);
        boolean forfeit = event.data().required("forfeit").asBoolean();
        if (!bout.isScheduled()) {
            require(!isIn(bout.x()) || !isIn(bout.o()), "it must be played");
            String result = isIn(bout.x()) ? "X" : isIn(bout.o()) ? "O" : "both-lost";
            require(forfeit && event.text("result").equals(result), "it is a forfeit with the result " + result);
        }
        bouts.put(event.text("game"), bout.scoredAs(event.text("result"), forfeit));
    }

    private Bout due(Event event) {
        Bout bout = bout(event.text("game"))
                .filter(found -> !found.isScored())
                .orElseThrow(() -> new Referee.Objection("no pairing waits for that game"));
        require(
                bout.leg() == 1
                        || bout(gameId(id, round, bout.board(), 1))
                                .orElseThrow()
                                .isScored(),
                "the first game has no result");
        return bout;
    }

    // No Swiss of these runs has so few players that it runs out of pairings.
    private void finish() {
        require(isBetweenRounds() && round == rounds, "there are games to play");
        require(swiss || entrants.stream().allMatch(player -> Math.abs(lead(player)) <= 1), "first moves are uneven");
        status = "finished";
    }

    /** How many more games a player opens than their opponents do. */
    private int lead(String player) {
        return bouts.values().stream()
                .filter(bout -> bout.seats(player))
                .mapToInt(bout -> bout.x().equals(player) == xOpens() ? 1 : -1)
                .sum();
    }

    private boolean xOpens() {
        return terms.required("first").asString().equals("X");
    }

    private boolean haveMet(String one, String other) {
        return bouts.values().stream().anyMatch(bout -> bout.seats(one) && bout.seats(other));
    }

    private boolean isBetweenRounds() {
        return status.equals("playing") && bouts.values().stream().allMatch(Bout::isScored);
    }

    private Crosstable crosstable(Collection<String> voided) {
        return new Crosstable(swiss, legs, bouts(), byes, voided);
    }

    /** A name-based UUID whose version is changed to 8. */
    static String gameId(String tournament, int round, int board, int leg) {
        String name = "tournament/" + tournament + "/" + round + "/" + board + "/" + leg;
        return new StringBuilder(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString())
                .replace(14, 15, "8")
                .toString();
    }

    boolean isIn(String player) {
        return entrants.contains(player) && !gone.contains(player);
    }

    boolean isOver() {
        return status.equals("finished") || isCancelled();
    }

    boolean isCancelled() {
        return status.equals("cancelled");
    }

    JsonNode terms() {
        return terms;
    }

    Optional<Bout> bout(String game) {
        return Optional.ofNullable(bouts.get(game));
    }

    List<Bout> bouts() {
        return List.copyOf(bouts.values());
    }

    Bulletin bulletin(Collection<String> voided) {
        return new Bulletin(id, version, status, round, crosstable(voided).standings(entrants, gone), bouts());
    }
}
