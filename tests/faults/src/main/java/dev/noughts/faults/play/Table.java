package dev.noughts.faults.play;

import dev.noughts.faults.evidence.Command;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.wire.Call;
import dev.noughts.faults.wire.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays one random game after another, every other one over sockets. It moves for both people, so it always knows which
 * version comes next.
 */
final class Table {
    private static final List<Map<String, Integer>> SIZES =
            List.of(size(3, 3, 3), size(3, 3, 3), size(4, 5, 4), size(7, 7, 5));
    private static final int QUICK_MATCH_SECONDS = 5;

    private final Crowd crowd;
    private final Random random;
    private final Client client;
    private final Client secondDevice;
    private @Nullable Order toRepeat;
    private Way way;

    private record Order(Command command, Call call) {}

    Table(Crowd crowd, long seed) {
        this.crowd = crowd;
        this.random = new Random(seed);
        this.client = crowd.client(random.nextLong());
        this.secondDevice = crowd.client(random.nextLong());
        this.way = oneIn(2) ? Way.SOCKET : Way.HTTP;
    }

    void playOne() {
        way = way.other();
        List<Person> people = new ArrayList<>(candidates());
        Collections.shuffle(people, random);
        Person host = people.get(0);
        Person guest = people.get(1);
        switch (random.nextInt(crowd.hasAnOperator() ? 7 : 6)) {
            case 0, 1 -> againstTheComputer(host);
            case 2 -> quickMatch(host);
            case 3 -> betweenPeople(host, guest, Map.of("type", "player", "name", guest.name()), guest);
            case 6 -> arranged(host, oneIn(4) ? "computer-random" : guest.id());
            default -> betweenPeople(host, guest, Map.of("type", "link"), host);
        }
    }

    /** Gives a player some results, and leaves a game of theirs under way. */
    void playAndWalkAway(Person player) {
        Person guest = crowd.people().get(random.nextInt(crowd.people().size()));
        Map<String, String> link = Map.of("type", "link");
        arranged(player, guest.id());
        betweenPeople(player, guest, link, player);
        Optional<GameView> game = send(start(Command.Kind.START, player, Map.of("opponent", link)))
                .flatMap(started -> send(order(Command.Kind.JOIN, guest, started, "join")));
        for (int moves = random.nextInt(5); moves > 0; moves--) {
            game = game.filter(GameView::isPlaying).flatMap(this::takeTurn);
        }
    }

    // Left to chance, no pair would pass the daily cap and few bots would meet.
    private List<Person> candidates() {
        List<Person> people = crowd.people();
        return switch (crowd.hasAnOperator() ? random.nextInt(6) : -1) {
            case 0, 1 -> people.stream().limit(2).toList();
            case 2 ->
                people.stream().filter(person -> GameView.isBot(person.id())).toList();
            default -> people;
        };
    }

    private void arranged(Person x, String o) {
        Map<String, Object> settings = settings();
        settings.remove("mark");
        settings.putAll(Map.of("X", x.id(), "O", o, "tag", oneIn(2) ? "cup" : "league"));
        settings.putIfAbsent("moveSeconds", QUICK_MATCH_SECONDS);
        client.send(
                        new Command(key(), Command.Kind.ARRANGE, x.id(), "", 0, 0),
                        Call.post("/admin/games", settings).as(crowd.adminToken()))
                .ifPresent(game -> play(game, true));
    }

    private void againstTheComputer(Person host) {
        Map<String, Object> settings = settings();
        List<String> levels = List.of("random", "classic", "expert");
        // The expert's thinking on a larger board would take the processor from everything else.
        String level = levels.get(random.nextInt(SIZES.get(0).equals(settings.get("size")) ? 3 : 2));
        settings.put("opponent", Map.of("type", "computer", "level", level));
        send(start(Command.Kind.START, host, settings))
                .ifPresent(game -> play(game, settings.containsKey("moveSeconds")));
    }

    // Whoever waits leaves the game to the table that joins it.
    private void quickMatch(Person player) {
        Map<String, Object> settings = Map.of("opponent", Map.of("type", "anyone"), "moveSeconds", QUICK_MATCH_SECONDS);
        send(start(Command.Kind.QUICK_MATCH, player, settings))
                .filter(game -> game.o().equals(player.id()))
                .ifPresent(game -> play(game, true));
    }

    private void betweenPeople(Person host, Person guest, Map<String, String> opponent, Person mayBackOut) {
        Map<String, Object> settings = settings();
        settings.put("opponent", opponent);
        boolean timed = settings.containsKey("moveSeconds");
        boolean backsOut = oneIn(15);
        send(start(Command.Kind.START, host, settings))
                .flatMap(game -> send(
                        backsOut
                                ? order(Command.Kind.ABORT, mayBackOut, game, "abort")
                                : order(Command.Kind.JOIN, guest, game, "join")))
                .map(game -> play(game, timed))
                .filter(game -> game.hasResult() && oneIn(3))
                .ifPresent(game -> send(order(Command.Kind.REMATCH, guest, game, "rematch"))
                        .flatMap(offer -> send(order(Command.Kind.REMATCH, host, game, "rematch")))
                        .ifPresent(rematch -> play(rematch, timed)));
    }

    GameView play(GameView start, boolean timed) {
        int walkAwayAt = oneIn(timed ? 5 : 30) && !crowd.isLeaving() ? random.nextInt(6) : Integer.MAX_VALUE;
        if (timed || walkAwayAt == Integer.MAX_VALUE) {
            crowd.offerToSpectators(start.id(), way);
        }
        GameView game = start;
        while (game.isPlaying() && game.moves().size() < walkAwayAt) {
            GameView before = game;
            game = before.waitsForComputer()
                    ? read(before, "?wait=2&after=" + before.version())
                    : takeTurn(before).orElseGet(() -> read(before, ""));
        }
        return game;
    }

    private Optional<GameView> takeTurn(GameView game) {
        Person player = crowd.person(game.player(game.turn()));
        crowd.think();
        if (oneIn(100)) {
            return send(order(Command.Kind.RESIGN, player, game, "resign"));
        }
        List<Integer> free =
                IntStream.rangeClosed(1, game.squares()).boxed().collect(Collectors.toCollection(ArrayList::new));
        free.removeAll(game.moves());
        Collections.shuffle(free, random);
        boolean races = free.size() > 1 && oneIn(25);
        Order move = move(player, game, free.get(0), races || oneIn(2));
        Optional<GameView> after =
                races ? race(move, oneIn(2) ? move : move(player, game, free.get(1), true)) : send(move);
        after.ifPresent(moved -> crowd.countMove());
        return after;
    }

    /** Two requests at once: the same one twice, or rivals for one turn. */
    private Optional<GameView> race(Order first, Order second) {
        Way rivals = oneIn(3) ? way.other() : way;
        CompletableFuture<Optional<GameView>> rival =
                crowd.inBackground(() -> secondDevice.send(second.command(), second.call(), rivals));
        Optional<GameView> own = send(first);
        Optional<GameView> other = rival.join();
        return own.or(() -> other);
    }

    /** Now and then it also repeats a request that succeeded long ago, perhaps the other way. */
    private Optional<GameView> send(Order order) {
        Optional<GameView> answer = client.send(order.command(), order.call(), way);
        if (answer.isPresent() && oneIn(50)) {
            if (toRepeat != null
                    && client.send(toRepeat.command(), toRepeat.call(), way).isEmpty()) {
                crowd.history().surprises().add("A repeat of " + toRepeat + " was refused");
            }
            toRepeat = order;
        }
        return answer;
    }

    private GameView read(GameView known, String query) {
        GameView game = GameView.of(client.ask(Call.get("/games/" + known.id() + query)));
        if (game.version() < known.version()) {
            throw new IllegalStateException("Read " + game + " after " + known);
        }
        return game;
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = new HashMap<>();
        settings.put("size", SIZES.get(random.nextInt(SIZES.size())));
        settings.put("mark", oneIn(2) ? "X" : "O");
        settings.put("first", oneIn(2) ? "X" : "O");
        if (oneIn(4)) {
            settings.put("moveSeconds", 2 + random.nextInt(4));
        }
        return settings;
    }

    private Order move(Person player, GameView game, int square, boolean namesVersion) {
        Map<String, Integer> body =
                namesVersion ? Map.of("square", square, "expectedVersion", game.version()) : Map.of("square", square);
        boolean waits = GameView.isComputer(game.player(game.turn().equals("X") ? "O" : "X")) && !oneIn(4);
        return new Order(
                new Command(key(), Command.Kind.MOVE, player.id(), game.id(), game.version(), square),
                Call.post("/games/" + game.id() + "/moves" + (waits ? "?wait=2" : ""), body)
                        .as(player.token()));
    }

    private Order start(Command.Kind kind, Person player, Map<String, Object> settings) {
        return new Order(
                new Command(key(), kind, player.id(), "", 0, 0),
                Call.post("/games", settings).as(player.token()));
    }

    private Order order(Command.Kind kind, Person player, GameView game, String route) {
        return new Order(
                new Command(key(), kind, player.id(), game.id(), game.version(), 0),
                Call.post("/games/" + game.id() + "/" + route, Map.of()).as(player.token()));
    }

    private String key() {
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private static Map<String, Integer> size(int rows, int columns, int inARow) {
        return Map.of("rows", rows, "columns", columns, "inARow", inARow);
    }
}
