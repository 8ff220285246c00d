package dev.noughts.cli.board;

import static dev.noughts.cli.json.ApiJson.bind;

import dev.noughts.cli.api.ListedPairing;
import dev.noughts.cli.api.Participant;
import dev.noughts.cli.api.TournamentReads;
import dev.noughts.cli.api.TournamentSnapshot;
import dev.noughts.cli.terminal.Screen;
import dev.noughts.cli.terminal.Text;
import dev.noughts.cli.terminal.TextStyle;
import dev.noughts.cli.terminal.TextTable;
import dev.noughts.kernel.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How a tournament stands, in words, with the names of its players. */
public record TournamentReport(TournamentSnapshot tournament) {
    /** How much of the table is shown between rounds. */
    public static final int LEADERS = 20;

    private record PlacedEntry(
            int rank,
            Participant player,
            BigDecimal points,
            BigDecimal tieBreak,
            int wins,
            int ties,
            int losses,
            boolean withdrawn) {}

    /** Its name and its terms. */
    public Text heading() {
        return Text.of(TextStyle.STRONG, tournament.name())
                .plus(": " + Words.of(tournament.format()) + (tournament.games() == 2 ? ", two games a pairing" : "")
                        + ". " + Commentary.terms(tournament.settings()) + ".");
    }

    /** Such as "Round 2 of 5". */
    public String round(int number) {
        return "Round " + number + " of " + tournament.rounds();
    }

    /** What it is doing, or waiting for. */
    public String stage() {
        int players = tournament.players().size();
        return switch (tournament.status()) {
            case OPEN -> "Waiting for the start, with " + players + (players == 1 ? " player." : " players.");
            case PLAYING ->
                round(tournament.round())
                        + (tournament.awaitsNext() ? " is over. The organiser starts the next." : " is under way.");
            case FINISHED -> "The tournament is finished.";
            case CANCELLED -> "The tournament was cancelled.";
        };
    }

    /** Its result or, until it has one, who is playing. */
    public Text pairing(ListedPairing pairing) {
        String x = tournament.labelOf(pairing.x());
        if (pairing.o() == null) {
            return Text.of(x + " has a bye.");
        }
        String o = tournament.labelOf(pairing.o());
        if (pairing.result() == null) {
            return Text.of(TextStyle.FAINT, x + " plays " + o + " in " + pairing.game());
        }
        String how = pairing.forfeit() ? " by forfeit." : ".";
        return Text.of(
                        switch (pairing.result()) {
                            case "X" -> x + " beats " + o + how;
                            case "O" -> o + " beats " + x + how;
                            case "tie" -> x + " and " + o + " tie.";
                            case "both-lost" -> x + " and " + o + " both forfeit.";
                            default -> x + " against " + o + " has no result.";
                        })
                .plus(TextStyle.WARNING, pairing.voided() ? " That was voided, and scores nothing." : "");
    }

    private static TextTable table(JsonNode entries, int rows, @Nullable String me) {
        TextTable table =
                new TextTable(List.of(">Rank", "Player", ">Points", ">Tie-break", ">Wins", ">Ties", ">Losses", ""));
        for (int row = 0; row < entries.size(); row++) {
            PlacedEntry entry = bind(entries.get(row), PlacedEntry.class);
            boolean isMe = entry.player().id().equals(me);
            if (row < rows || isMe) {
                table.add(
                        isMe ? TextStyle.STRONG : TextStyle.PLAIN,
                        List.of(
                                entry.rank(),
                                entry.player().label(),
                                entry.points().setScale(1, RoundingMode.HALF_UP),
                                entry.tieBreak().setScale(2, RoundingMode.HALF_UP),
                                entry.wins(),
                                entry.ties(),
                                entry.losses(),
                                entry.withdrawn() ? "withdrawn" : isMe ? "<- you" : ""));
            }
        }
        return table;
    }

    /** Prints the first rows of the standings, and the row of the player with this id wherever it is. */
    public static void printTable(Screen out, TournamentReads reads, int rows, @Nullable String me) {
        JsonNode entries =
                reads.standings(me == null ? rows : Integer.MAX_VALUE).path("entries");
        if (!entries.isEmpty()) {
            out.blank();
            out.lines(table(entries, rows, me).lines());
        }
    }

    /** How it ended, with the final table if it ever began. */
    public void printEnd(Screen out, TournamentReads reads, @Nullable String me) {
        out.blank();
        out.line(Text.of(TextStyle.STRONG, stage()));
        if (tournament.round() > 0) {
            printTable(out, reads, Integer.MAX_VALUE, me);
        }
    }
}
