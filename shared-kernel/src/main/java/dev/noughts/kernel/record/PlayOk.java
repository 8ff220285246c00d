package dev.noughts.kernel.record;

import dev.noughts.kernel.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The games that playok.com exports: tags as in chess's PGN, and then numbered moves. */
final class PlayOk implements Notation {
    private static final Pattern TAG =
            Pattern.compile("\\[(\\w{1,30})\\h{1,9}[\"“”]([^\"“”\n]{0,200}+)[\"“”]\\h{0,9}]");
    private static final Pattern FIRST_MOVE = Pattern.compile("(?i)1\\.\\s*+" + MoveText.SQUARE);
    private static final Pattern FIVE_IN_A_ROW = Pattern.compile("61(?:, ?(\\d{1,4}))?(?:,.*)?");
    private static final int MOST_TAGS = 100;

    @Override
    public int start(String text) {
        Matcher tag = TAG.matcher(text);
        return tag.find() ? tag.start() : -1;
    }

    /** A game begins with a tag that follows moves, or that the game before has had. */
    @Override
    public void split(String text, Consumer<String> games) {
        Matcher tag = TAG.matcher(text);
        Matcher moves = FIRST_MOVE.matcher(text);
        Set<String> seen = new HashSet<>();
        int from = 0;
        for (int gap = 0; tag.find(); gap = tag.end()) {
            if (seen.contains(tag.group(1))
                    || seen.size() == MOST_TAGS
                    || moves.region(gap, tag.start()).find()) {
                games.accept(text.substring(from, tag.start()));
                from = tag.start();
                seen.clear();
            }
            seen.add(tag.group(1));
        }
        games.accept(text.substring(from));
    }

    @Override
    public Draft read(String game) {
        Map<String, String> tags = new HashMap<>();
        int end = 0;
        for (Matcher tag = TAG.matcher(game); tag.find(); end = tag.end()) {
            tags.put(tag.group(1).toLowerCase(Locale.ROOT), tag.group(2).strip());
        }
        Draft draft = new Draft();
        if (tags.containsKey("gametype")) {
            readType(tags.get("gametype"), draft);
        }
        MoveText moves = new MoveText(draft);
        if (!moves.read(game.substring(end))) {
            moves.result(tags.getOrDefault("result", ""));
            if (draft.ending != Ending.UNKNOWN) {
                draft.notes.add("No result follows the moves, so some of them may be missing.");
            }
        }
        String first = tags.getOrDefault("black", "");
        String second = tags.getOrDefault("white", "");
        draft.players(moves.swapped() ? second : first, moves.swapped() ? first : second);
        return draft;
    }

    private static void readType(String type, Draft draft) {
        Matcher five = FIVE_IN_A_ROW.matcher(type);
        if (!five.matches()) {
            draft.fail("GameType " + Words.quote(type) + " is another game than five in a row, which is 61");
            return;
        }
        draft.rule = RuleName.STANDARD;
        if (five.group(1) != null) {
            int side = Integer.parseInt(five.group(1));
            draft.corner = new Point(side, side);
        }
    }
}
