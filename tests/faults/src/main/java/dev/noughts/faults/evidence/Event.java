package dev.noughts.faults.evidence;

import java.time.Instant;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** One event, from the log's table or from a stream. Outside games, {@code game} is its stream's id. */
public record Event(String game, int version, String type, Instant at, JsonNode data) {
    private static final Set<String> OUTSIDE_GAMES =
            Set.of("SeasonStarted", "GameVoided", "PlayerBanned", "BanCarriedOut", "BanLifted");
    private static final Set<String> OF_TOURNAMENTS = Set.of(
            "TournamentCreated",
            "PlayerEntered",
            "PlayerLeft",
            "TournamentStarted",
            "RoundStarted",
            "GameScheduled",
            "GameScored",
            "TournamentFinished",
            "TournamentCancelled");

    /** As the API spells it. */
    public static Event of(String game, JsonNode json) {
        return new Event(
                game,
                json.required("version").asInt(),
                json.required("type").asString(),
                Instant.parse(json.required("at").asString()),
                json.required("data"));
    }

    /** A field of its data; empty if absent or null. */
    public String text(String field) {
        return data.hasNonNull(field) ? data.get(field).asString() : "";
    }

    public boolean isOfAGame() {
        return !OUTSIDE_GAMES.contains(type) && !isOfATournament();
    }

    public boolean isOfATournament() {
        return OF_TOURNAMENTS.contains(type);
    }

    public boolean isAForfeit() {
        return text("forfeit").equals("true");
    }

    public boolean endsItsStream() {
        return endsTheGame()
                || Set.of("TournamentFinished", "TournamentCancelled").contains(type);
    }

    public boolean endsTheGame() {
        return Set.of("GameWon", "GameDrawn", "GameAborted").contains(type);
    }
}
