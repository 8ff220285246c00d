package dev.noughts.cli;

/** What a {@link ScriptedServer} says of Ada and her game. */
final class ScriptedAnswers {
    static final String ADA = "{\"id\": \"a\", \"name\": \"Ada\", \"kind\": \"person\"}";
    static final String NO_GAMES = "{\"games\": []}";

    private ScriptedAnswers() {}

    static String waitingAfter(int square) {
        return at(2, game("" + square)).replace("\"turn\": \"X\"", "\"turn\": \"O\"");
    }

    static String at(int version, String game) {
        return game.replace("\"version\": 1", "\"version\": " + version);
    }

    static String game(String moves) {
        return """
                {"id": "0b9f6c52-7d1e-4c3a-8f25-91a4d6e7b803", "version": 1, "status": "playing", "first": "X", "turn": "X",
                 "size": {"rows": 3, "columns": 3, "inARow": 3}, "moves": [%s],
                 "startedAt": "2026-01-31T12:00:00Z", "host": "a", "opponent": "computer",
                 "players": {"X": %s, "O": {"id": "computer-classic", "name": "Computer", "kind": "computer"}}}
                """.formatted(moves, ADA);
    }
}
