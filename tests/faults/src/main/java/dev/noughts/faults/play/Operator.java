package dev.noughts.faults.play;

import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.wire.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Voids games, starts seasons and bans cheats while the crowd plays. Each of the three has a thread of its own. */
public final class Operator {
    private static final Duration BETWEEN_ACTS = Duration.ofMillis(250);
    private static final int MOVES_BETWEEN_VOIDS = 50;
    // The nth comes after n² times as many moves, so that a short run has some and a long one not too many.
    private static final int MOVES_BEFORE_A_SEASON = 1500;
    private static final int MOVES_BEFORE_A_BAN = 200;

    private final Crowd crowd;
    private final Random random;
    private final List<String> results = Collections.synchronizedList(new ArrayList<>());
    private final Set<String> bansCarriedOut = ConcurrentHashMap.newKeySet();
    private int voids;
    private volatile int seasons;
    private volatile int bans;

    /** Each cheat meets the next of these. */
    private enum Sentence {
        VOIDED_AND_LIFTED,
        FOR_GOOD,
        LIFTED
    }

    Operator(Crowd crowd, long seed) {
        this.crowd = crowd;
        this.random = new Random(seed);
    }

    public void awaitEveryKindOfAct() {
        Patience.until("the operator has done everything", () -> seasons > 0 && bans >= Sentence.values().length);
    }

    /** It learns of results, and of what its bans did, from the log. */
    void notice(Event event) {
        switch (event.type()) {
            case "GameWon", "GameDrawn" -> results.add(event.game());
            case "BanCarriedOut" -> bansCarriedOut.add(event.text("player"));
            default -> {}
        }
    }

    /** The latest result, which the views may not have yet, or any, which may be void already or of a past season. */
    void voidAGame() {
        if (!isTimeFor(MOVES_BETWEEN_VOIDS * voids) || results.isEmpty()) {
            return;
        }
        voids++;
        int known = results.size();
        String game = results.get(random.nextBoolean() ? known - 1 : random.nextInt(known));
        Act act = new Act("GameVoided", game);
        Call call = Call.post("/admin/games/" + game + "/void", Map.of("reason", "The result was agreed"));
        Call first = call.keyed();
        switch (random.nextInt(4)) {
            case 0 -> sendToBothNodes(act, first, first);
            case 1 -> sendToBothNodes(act, first, call.keyed());
            default -> send(act, first);
        }
    }

    void startASeason() {
        int nth = seasons + 1;
        if (isTimeFor(MOVES_BEFORE_A_SEASON * nth * nth)) {
            String name = "Round " + (nth + 1);
            Call call = Call.post("/admin/seasons", Map.of("name", name)).keyed();
            sendToBothNodes(new Act("SeasonStarted", name), call, call);
            seasons = nth;
        }
    }

    /** A cheat plays only before their ban, so no table has to expect a refusal. */
    void banACheat() {
        int earlier = bans;
        if (!isTimeFor(MOVES_BEFORE_A_BAN * earlier * earlier)) {
            return;
        }
        Sentence sentence = Sentence.values()[earlier % Sentence.values().length];
        Person cheat = crowd.admit("Cheat " + (earlier + 1));
        new Table(crowd, random.nextLong()).playAndWalkAway(cheat);
        new Organiser(crowd, random.nextLong()).matchForACheat(cheat);
        String path = "/admin/players/" + cheat.id() + "/ban";
        Act banned = new Act("PlayerBanned", cheat.id());
        Call ban = Call.post(
                        path,
                        Map.of("reason", "A second account", "voidResults", sentence == Sentence.VOIDED_AND_LIFTED))
                .keyed();
        sendToBothNodes(banned, ban, ban);
        Patience.until("the ban is carried out", () -> {
            crowd.followTheLog();
            Patience.pause(BETWEEN_ACTS);
            return bansCarriedOut.contains(cheat.id());
        });
        if (sentence != Sentence.FOR_GOOD) {
            send(new Act("BanLifted", cheat.id()), Call.delete(path));
            // A retry that comes late must not ban them again.
            send(banned, ban);
        }
        bans = earlier + 1;
    }

    private boolean isTimeFor(int moves) {
        Patience.pause(BETWEEN_ACTS);
        return crowd.moves() >= moves;
    }

    private void send(Act act, Call call) {
        crowd.act(act, call.as(crowd.adminToken()), crowd.client(random.nextLong()));
    }

    private void sendToBothNodes(Act act, Call one, Call other) {
        crowd.actOnBothNodes(act, one.as(crowd.adminToken()), other.as(crowd.adminToken()), random);
    }
}
