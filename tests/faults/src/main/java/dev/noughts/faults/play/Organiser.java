package dev.noughts.faults.play;

import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Way;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Runs one tournament from its creation to its end. Each command goes to both nodes at once, with one key. */
final class Organiser {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(400);
    private static final int MOVE_SECONDS = 5;

    private final Crowd crowd;
    private final Random random;
    private final Client client;
    private final List<Person> people;
    private String token;
    private String id = "";

    Organiser(Crowd crowd, long seed) {
        this.crowd = crowd;
        this.random = new Random(seed);
        this.client = crowd.client(random.nextLong());
        this.people = new ArrayList<>(crowd.people());
        this.token = crowd.adminToken();
        Collections.shuffle(people, random);
    }

    /** A player's, for three people and two computers. One more joins and leaves before the start, and one after it. */
    void roundRobinWithAWithdrawal() {
        token = people.get(0).token();
        create(
                "/tournaments",
                Map.of("games", 2, "computers", List.of("random", "classic")),
                List.of("computer-random", "computer-classic"));
        people.subList(0, 3).forEach(this::join);
        Person undecided = people.get(3);
        Call joining = join(undecided);
        withdraw(undecided);
        // A retry that comes late must not enter them again.
        client.ask(joining);
        playWith(this::withdraw);
    }

    /** A service's, for seven, whose rounds wait for {@code next}. */
    void swissWithARemoval() {
        List<String> players = new ArrayList<>(ids(6));
        players.add("computer-random");
        createFor(players, Map.of("format", "swiss", "rounds", 3, "pace", "manual", "first", "O"));
        playWith(person -> sendUnlessOver(
                Act.in(id, "PlayerLeft", person.id() + "removed"),
                Call.delete(path("/players/" + person.id())).as(token)));
    }

    void swissThatIsCancelled() {
        createFor(ids(5), Map.of("format", "swiss", "rounds", 3, "games", 2));
        playWith(person -> sendUnlessOver(Act.in(id, "TournamentCancelled", ""), post("/cancel", token)));
    }

    /** The player never moves, and the clock is so long that only their ban can end it. */
    void matchForACheat(Person cheat) {
        createFor(List.of(cheat.id(), "computer-random"), Map.of("games", 2, "moveSeconds", 3600));
        start();
    }

    private void createFor(List<String> players, Map<String, ?> terms) {
        Map<String, Object> body = new HashMap<>(terms);
        body.put("players", players);
        create("/admin/tournaments", body, players);
    }

    private void create(String route, Map<String, ?> terms, List<String> players) {
        String name = "Cup " + UUID.randomUUID();
        Map<String, Object> body = new HashMap<>(terms);
        body.put("name", name);
        body.putIfAbsent("moveSeconds", MOVE_SECONDS);
        id = send(
                        new Act("TournamentCreated", name),
                        Call.post(route, body).as(token).keyed())
                .required("id")
                .asString();
        players.forEach(player -> crowd.history().acts().add(Act.in(id, "PlayerEntered", player)));
    }

    private Call join(Person person) {
        Call call = post("/join", person.token()).keyed();
        send(Act.in(id, "PlayerEntered", person.id()), call);
        return call;
    }

    private void withdraw(Person person) {
        sendUnlessOver(Act.in(id, "PlayerLeft", person.id() + "withdrew"), post("/withdraw", person.token()));
    }

    private void start() {
        send(Act.in(id, "TournamentStarted", ""), post("/start", token).keyed());
    }

    /** Gives each game a table. The mishap comes once, after the first round, to someone who is in a game. */
    private void playWith(Consumer<Person> mishap) {
        List<CompletableFuture<?>> others = new ArrayList<>();
        Spectator spectator = new Spectator(crowd.client(random.nextLong()), crowd.history(), "/tournaments/", id);
        others.add(crowd.runInBackground(() -> spectator.watch(Way.HTTP)));
        start();
        Set<String> seen = new HashSet<>();
        boolean happened = false;
        for (JsonNode now = read(); isPlaying(now); now = read()) {
            if (now.required("awaitsNext").asBoolean()) {
                String next = String.valueOf(now.required("round").asInt() + 1);
                send(Act.in(id, "RoundStarted", next), post("/next", token).keyed());
            }
            for (JsonNode listed : client.ask(Call.get("/games?status=playing&tournament=" + id))
                    .required("games")) {
                GameView game = GameView.of(listed);
                Optional<Person> person =
                        people.stream().filter(each -> game.seats(each.id())).findFirst();
                if (person.isPresent() && seen.add(game.id())) {
                    Table table = new Table(crowd, random.nextLong());
                    others.add(crowd.runInBackground(() -> table.play(game, true)));
                    if (!happened && listed.required("round").asInt() > 1) {
                        happened = true;
                        mishap.accept(person.get());
                    }
                }
            }
            Patience.pause(BETWEEN_LOOKS);
        }
        crowd.history().bulletins().add(new Survey(client).bulletin(read()));
        others.forEach(CompletableFuture::join);
    }

    private JsonNode send(Act act, Call call) {
        return crowd.actOnBothNodes(act, call, call, random);
    }

    // Its clocks can finish a tournament while a request is held up. The checker then allows no event for it.
    private void sendUnlessOver(Act act, Call call) {
        try {
            send(act, call.keyed());
        } catch (Client.Refused refused) {
            if (!refused.code().equals("tournament-over") || isPlaying(read())) {
                throw refused;
            }
        }
    }

    private JsonNode read() {
        return client.ask(Call.get(path("")));
    }

    private static boolean isPlaying(JsonNode tournament) {
        return tournament.required("status").asString().equals("playing");
    }

    private List<String> ids(int count) {
        return people.stream().limit(count).map(Person::id).toList();
    }

    private Call post(String route, String bearer) {
        return Call.post(path(route), Map.of()).as(bearer);
    }

    private String path(String route) {
        return "/tournaments/" + id + route;
    }
}
