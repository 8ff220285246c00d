package dev.noughts.cli.api;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.http.ApiCall;
import dev.noughts.kernel.identity.TournamentId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The reads of one tournament. */
public record TournamentReads(PublicReads reads, TournamentId id) {
    private static final Duration HOLD = Duration.ofSeconds(2);

    /** Its own route, or with a tail such as {@code /join} one below it. */
    public String route(String tail) {
        return "/tournaments/" + id + tail;
    }

    public TournamentSnapshot now() {
        return reads.read(ApiCall.get(route("")), TournamentSnapshot.class);
    }

    /** The tournament once it has changed, however long that takes. After a restored backup it may be an earlier one. */
    public TournamentSnapshot after(TournamentSnapshot known) {
        ApiCall wait = ApiCall.get(route("?after=" + known.version() + "&wait=" + HOLD.toSeconds()))
                .taking(HOLD);
        while (true) {
            TournamentSnapshot tournament =
                    reads.hold(wait, null, TournamentSnapshot.class).orElseGet(this::now);
            if (tournament.version() != known.version() || tournament.isOver()) {
                return tournament;
            }
        }
    }

    public JsonNode standings(int limit) {
        return reads.list(route("/standings"), "entries", Map.of(), limit, null);
    }

    public List<ListedPairing> pairingsIn(int round) {
        return pairings(Map.of("round", Integer.toString(round)));
    }

    public List<ListedPairing> pairingsOf(Participant player) {
        return pairings(Map.of("player", player.id()));
    }

    private List<ListedPairing> pairings(Map<String, String> filter) {
        return reads.list(route("/pairings"), "pairings", filter, Integer.MAX_VALUE, null)
                .path("pairings")
                .valueStream()
                .map(pairing -> bind(pairing, ListedPairing.class))
                .toList();
    }
}
