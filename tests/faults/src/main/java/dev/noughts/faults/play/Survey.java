package dev.noughts.faults.play;

import dev.noughts.faults.evidence.Aftermath;
import dev.noughts.faults.evidence.Boards;
import dev.noughts.faults.evidence.Bout;
import dev.noughts.faults.evidence.Bulletin;
import dev.noughts.faults.evidence.GameView;
import dev.noughts.faults.evidence.Line;
import dev.noughts.faults.evidence.Placed;
import dev.noughts.faults.evidence.Ranked;
import dev.noughts.faults.evidence.Views;
import dev.noughts.faults.wire.Call;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads the views as the API serves them. */
public record Survey(Client client) {
    private static final List<String> COMPUTERS = List.of("computer-random", "computer-classic", "computer-expert");

    public Views views(List<String> boards, Collection<Person> people) {
        Map<String, Aftermath> aftermaths = new HashMap<>();
        List<GameView> games = pages("/games?", "games", game -> {
            aftermaths.put(game.required("id").asString(), Aftermath.of(game));
            return GameView.of(game);
        });
        List<String> seasons = client.ask(Call.get("/seasons"))
                .required("seasons")
                .valueStream()
                .map(season -> season.required("name").asString())
                .toList();
        return new Views(
                games,
                aftermaths,
                seasons,
                boards(boards),
                versus(people),
                pages("/tournaments?", "tournaments", this::bulletin));
    }

    Bulletin bulletin(JsonNode tournament) {
        String id = tournament.required("id").asString();
        return new Bulletin(
                id,
                tournament.required("version").asInt(),
                tournament.required("status").asString(),
                tournament.required("round").asInt(),
                pages("/tournaments/" + id + "/standings?", "entries", Survey::placed),
                pages("/tournaments/" + id + "/pairings?", "pairings", Survey::bout).stream()
                        .filter(bout -> !bout.result().equals("bye"))
                        .toList());
    }

    private static Placed placed(JsonNode entry) {
        return new Placed(
                entry.required("rank").asInt(),
                entry.requiredAt("/player/id").asString(),
                entry.required("points").asDouble(),
                entry.required("tieBreak").asDouble(),
                entry.required("wins").asInt(),
                entry.required("ties").asInt(),
                entry.required("losses").asInt(),
                entry.required("withdrawn").asBoolean());
    }

    private static Bout bout(JsonNode pairing) {
        return new Bout(
                pairing.required("round").asInt(),
                pairing.required("board").asInt(),
                pairing.required("leg").asInt(),
                pairing.required("X").asString(),
                pairing.required("O").stringValueOpt().orElse(""),
                pairing.required("game").stringValueOpt().orElse(""),
                pairing.required("result").stringValueOpt().orElse(""),
                pairing.required("forfeit").asBoolean());
    }

    private Map<String, List<Ranked>> boards(List<String> names) {
        Map<String, List<Ranked>> boards = new TreeMap<>();
        for (String name : names) {
            boards.put(
                    name,
                    pages(
                            "/leaderboard?" + Boards.query(name) + "&",
                            "entries",
                            entry -> new Ranked(
                                    entry.required("rank").asInt(),
                                    entry.path("provisional").asBoolean(false),
                                    line(entry.at("/player/id").asString(), entry))));
        }
        return boards;
    }

    private Map<String, List<Line>> versus(Collection<Person> people) {
        Map<String, List<Line>> versus = new TreeMap<>();
        for (Person person : people) {
            Stream.concat(COMPUTERS.stream(), people.stream().map(Person::id))
                    .filter(other -> !other.equals(person.id()))
                    .map(other -> line(other, client.ask(Call.get("/players/" + person.id() + "/versus/" + other))))
                    .filter(line -> !line.isBlank())
                    .forEach(line -> versus.computeIfAbsent(person.id(), absent -> new ArrayList<>())
                            .add(line));
        }
        return versus;
    }

    private static Line line(String player, JsonNode json) {
        return new Line(
                player,
                json.required("wins").asInt(),
                json.required("ties").asInt(),
                json.required("losses").asInt(),
                json.path("rating").asDouble(0),
                json.path("deviation").asDouble(0));
    }

    public <T> List<T> pages(String path, String field, Function<JsonNode, T> reader) {
        List<T> all = new ArrayList<>();
        String cursor = "";
        while (true) {
            JsonNode page = client.ask(Call.get(path + "limit=200" + cursor));
            page.required(field).forEach(item -> all.add(reader.apply(item)));
            if (!page.hasNonNull("next")) {
                return all;
            }
            cursor = "&cursor=" + page.get("next").asString();
        }
    }
}
