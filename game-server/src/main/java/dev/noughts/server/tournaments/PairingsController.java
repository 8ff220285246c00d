package dev.noughts.server.tournaments;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.Round;
import dev.noughts.players.Directory;
import dev.noughts.query.bus.Queries;
import dev.noughts.query.tournament.FindResults;
import dev.noughts.server.request.Cursors;
import dev.noughts.server.request.Parameters;
import dev.noughts.server.request.Values;
import dev.noughts.server.web.Api;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Who meets whom in a tournament, and how it came out. */
@RestController
record PairingsController(Queries queries, Directory directory) {
    record PairingPage(List<PairingJson> pairings, @Nullable String next) {}

    record PairingJson(
            int round,
            int board,
            int leg,
            @JsonProperty("X") String x,
            @JsonProperty("O") @Nullable String o,
            @Nullable UUID game,
            @Nullable String result,
            boolean forfeit,
            boolean voided) {
        /** Rises along the list. */
        long place() {
            return (round * 1_000_000L + board) * 10 + leg;
        }
    }

    @GetMapping(Api.ROOT + "/tournaments/{id}/pairings")
    PairingPage pairings(@PathVariable String id, Parameters parameters) {
        TournamentId tournament = Values.tournamentId(id);
        Cursors cursors = new Cursors("pairings/" + tournament);
        long after = cursors.read(parameters).map(Cursors.Place::key).orElse(0L);
        Optional<Integer> round = parameters.number("round", 1, Integer.MAX_VALUE);
        Optional<String> player =
                parameters.text("player").map(typed -> directory.withId(typed).id());
        int limit = parameters.limit();
        FindResults.Results results = queries.ask(new FindResults(tournament));
        List<PairingJson> found = results.state().rounds().stream()
                .filter(each -> round.isEmpty() || round.get() == each.number())
                .flatMap(each -> pairings(each, results.voided()))
                .filter(pairing -> pairing.place() > after)
                .filter(pairing -> player.isEmpty()
                        || player.get().equals(pairing.x())
                        || player.get().equals(pairing.o()))
                .limit(limit + 1L)
                .toList();
        return new PairingPage(
                found.stream().limit(limit).toList(),
                found.size() > limit ? cursors.write(found.get(limit - 1).place(), "") : null);
    }

    /** A bye comes after the last board. */
    private static Stream<PairingJson> pairings(Round round, Set<GameId> voided) {
        return Stream.concat(
                round.fixtures().stream()
                        .map(game -> new PairingJson(
                                round.number(),
                                game.board(),
                                game.leg(),
                                game.x().value(),
                                game.o().value(),
                                game.scheduled() ? game.game().value() : null,
                                game.result() == null ? null : game.result().word(),
                                game.forfeit(),
                                voided.contains(game.game()))),
                Stream.ofNullable(round.bye())
                        .map(player -> new PairingJson(
                                round.number(),
                                round.pairings().size() + 1,
                                1,
                                player.value(),
                                null,
                                null,
                                "bye",
                                false,
                                false)));
    }
}
