package dev.noughts.faults.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.noughts.faults.cluster.Cluster;
import dev.noughts.faults.cluster.Node;
import dev.noughts.faults.cluster.Patience;
import dev.noughts.faults.evidence.Act;
import dev.noughts.faults.evidence.Event;
import dev.noughts.faults.evidence.History;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Way;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Everyone who uses the cluster during a run: tables, spectators, a reader of the views and a follower of the log.
 * Until it has an operator, it uses nothing that release 1.0.0 lacks.
 */
public final class Crowd implements AutoCloseable {
    private static final int PEOPLE = 24;
    private static final int BOTS = 4;
    private static final int PAGE = 200;
    private static final Duration BETWEEN_READS = Duration.ofMillis(200);

    private final Cluster cluster;
    private final History history = History.empty();
    private final List<Person> regulars = new CopyOnWriteArrayList<>();
    private final Map<String, Person> everyone = new ConcurrentHashMap<>();
    private final BlockingQueue<Offer> toWatch = new SynchronousQueue<>();
    private final AtomicInteger moves = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> members = new ArrayList<>();
    private final Client follower;
    private volatile @Nullable Operator operator;
    private volatile boolean leaving;
    private long followed;
    private String inEpoch = "";

    private record Offer(String game, Way way) {}

    public Crowd(Cluster cluster, long seed, int tables) {
        this(cluster, register(cluster), seed, tables);
    }

    public Crowd(Cluster cluster, List<Person> registered, long seed, int tables) {
        this.cluster = cluster;
        Random seeds = new Random(seed);
        follower = client(seeds.nextLong());
        registered.forEach(this::seat);
        for (int number = 0; number < tables; number++) {
            repeat(new Table(this, seeds.nextLong())::playOne);
            if (number % 4 == 0) {
                Client spectator = client(seeds.nextLong());
                repeat(() -> watchNext(spectator));
            }
        }
        Client reader = client(seeds.nextLong());
        repeat(() -> browse(reader, seeds));
        repeat(() -> {
            followTheLog();
            Patience.pause(BETWEEN_READS);
        });
    }

    public static List<Person> register(Cluster cluster) {
        History history = History.empty();
        Client client = new Client(cluster, history, 0);
        List<Person> people = IntStream.rangeClosed(1, PEOPLE)
                .mapToObj(number -> client.register("Player " + number))
                .toList();
        if (!history.surprises().isEmpty()) {
            throw new IllegalStateException(history.surprises().toString());
        }
        return people;
    }

    public History history() {
        return history;
    }

    /** Brings voids, seasons and bans, and with them bots, arranged games, and a pair who meet too often. */
    public synchronized Operator addOperator(long seed) {
        Client client = client(seed);
        IntStream.rangeClosed(1, BOTS).forEach(number -> seat(client.registerBot("Bot " + number)));
        Operator added = new Operator(this, seed);
        operator = added;
        repeat(added::voidAGame);
        repeat(added::startASeason);
        repeat(added::banACheat);
        return added;
    }

    /** Keeps one tournament of each kind going. Those under way are played out when the crowd leaves. */
    public void addTournaments(long seed) {
        Random seeds = new Random(seed);
        for (Consumer<Organiser> kind : List.<Consumer<Organiser>>of(
                Organiser::roundRobinWithAWithdrawal, Organiser::swissWithARemoval, Organiser::swissThatIsCancelled)) {
            Random own = new Random(seeds.nextLong());
            repeat(() -> kind.accept(new Organiser(this, own.nextLong())));
        }
    }

    /** Those whom the tables choose from. */
    public List<Person> people() {
        return regulars;
    }

    /** With the cheats. */
    public Collection<Person> everyone() {
        return everyone.values();
    }

    public Client client(long seed) {
        return new Client(cluster, history, seed);
    }

    /** How many moves by people have been acknowledged. */
    public int moves() {
        return moves.get();
    }

    /** Waits for that many in all. There is no limit on the time, only on the time without a move. */
    public void awaitMoves(int total) {
        while (moves() < total) {
            int before = moves();
            Patience.until("another move is acknowledged", () -> moves() > before);
        }
    }

    /** Lets the games under way be played out. */
    public void leave() {
        leaving = true;
        Patience.until("every client has finished", () -> members.stream().allMatch(Future::isDone));
    }

    /** Abandons the games that cannot be played out. */
    public void disperse() {
        close();
        leave();
    }

    /** Reads on to the end of the log. It is refused if the log has lost events, or the service wrongly says so. */
    public synchronized void followTheLog() {
        JsonNode page;
        do {
            JsonNode answer =
                    follower.ask(Call.get("/admin/events?streams=all&limit=" + PAGE + "&after=" + followed + inEpoch)
                            .as(cluster.adminToken()));
            // 1.0.0 knows no epoch.
            if (answer.has("epoch") || !cluster.hasAReleasedNode()) {
                inEpoch = "&epoch=" + URLEncoder.encode(answer.required("epoch").asString(), UTF_8);
            }
            page = answer.required("events");
            for (JsonNode entry : page) {
                Event event = Event.of(entry.required("gameId").asString(), entry);
                history.feed().add(event);
                if (operator != null) {
                    operator.notice(event);
                }
                followed = entry.required("position").asLong();
            }
        } while (page.size() == PAGE);
    }

    Person person(String id) {
        return requireNonNull(everyone.get(id), id);
    }

    /** A new player, whom no table chooses by itself. */
    Person admit(String name) {
        Person person = client(0).register(name);
        everyone.put(person.id(), person);
        return person;
    }

    boolean hasAnOperator() {
        return operator != null;
    }

    String adminToken() {
        return cluster.adminToken();
    }

    /** Play slows down while a node starts, which on a small machine would otherwise get no share of the processor. */
    void think() {
        if (!cluster.nodes().stream().allMatch(Node::isUp)) {
            Patience.pause(Duration.ofSeconds(1));
        }
    }

    void countMove() {
        moves.incrementAndGet();
    }

    /** The game is watched if a spectator is free. */
    void offerToSpectators(String game, Way way) {
        var unused = toWatch.offer(new Offer(game, way));
    }

    <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    CompletableFuture<Void> runInBackground(Runnable work) {
        return CompletableFuture.runAsync(work, threads);
    }

    JsonNode act(Act act, Call call, Client client) {
        JsonNode answer = client.ask(call);
        history.acts().add(act);
        return answer;
    }

    JsonNode actOnBothNodes(Act act, Call one, Call other, Random seeds) {
        Client first = client(seeds.nextLong()).startingOn(cluster.nodes().get(0));
        Client second = client(seeds.nextLong()).startingOn(cluster.nodes().get(1));
        CompletableFuture<JsonNode> rival = inBackground(() -> act(act, other, second));
        JsonNode answer = act(act, one, first);
        rival.join();
        return answer;
    }

    boolean isLeaving() {
        return leaving;
    }

    private void seat(Person person) {
        everyone.put(person.id(), person);
        regulars.add(person);
    }

    private void watchNext(Client client) {
        try {
            Offer offer = toWatch.poll(BETWEEN_READS.toMillis(), TimeUnit.MILLISECONDS);
            if (offer != null) {
                new Spectator(client, history, "/games/", offer.game()).watch(offer.way());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    // Keeps readers on the view tables while they are swapped and their projection changes hands.
    private void browse(Client reader, Random random) {
        String player = regulars.get(random.nextInt(regulars.size())).id();
        String board = hasAnOperator() && random.nextBoolean() ? "&season=current" : "";
        for (String path :
                List.of("/leaderboard?limit=10" + board, "/games?limit=10&player=" + player, "/players/" + player)) {
            reader.ask(Call.get(path));
            Patience.pause(BETWEEN_READS);
        }
    }

    private void repeat(Runnable step) {
        members.add(threads.submit(() -> {
            while (!leaving) {
                try {
                    step.run();
                } catch (RuntimeException e) {
                    history.surprises().add("A client gave up: " + e);
                    Patience.pause(BETWEEN_READS);
                }
            }
        }));
    }

    @Override
    public void close() {
        leaving = true;
        threads.shutdownNow();
    }
}
