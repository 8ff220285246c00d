package dev.noughts.cli.http;

import java.util.Map;

/** Puts a refusal in the terminal's words. The server speaks of fields, which nobody here has typed. */
final class Wording {
    /** By how the server's sentence begins. */
    private static final Map<String, String> SENTENCES = Map.of(
            "opponent.name is the computer's", "That is the computer's name. Choose it with --level.",
            "as and opponent.name", "Both players have the same name. Choose two that differ.",
            "You cannot invite yourself", "You cannot invite yourself. To play both sides, use --two.",
            "That player is not on this leaderboard", "You are not on this board yet. Leave --me out to see its top.",
            "You cannot block yourself", "You cannot block yourself.",
            "There is nothing at this address",
                    "The server has no such route. Check its address, with any path prefix, and its version.",
            "This needs a player's current token",
                    "The server does not accept this token. It was replaced, or its player is gone.");

    private static final Map<String, String> FIELDS = Map.of(
            "name",
            "The name",
            "opponent.name",
            "Your opponent's name",
            "period",
            "--week",
            "tag",
            "--tag",
            "rounds",
            "--rounds",
            "games",
            "--games",
            "reason",
            "--reason");

    private Wording() {}

    /** The labels name fields as one caller asked for them, and go before the usual ones. */
    static String of(String detail, Map<String, String> labels) {
        String field = detail.split(" ", 2)[0];
        return SENTENCES.entrySet().stream()
                .filter(sentence -> detail.startsWith(sentence.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(labels.getOrDefault(field, FIELDS.getOrDefault(field, field))
                        + detail.substring(field.length()));
    }
}
