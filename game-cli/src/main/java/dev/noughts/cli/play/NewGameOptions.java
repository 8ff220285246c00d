package dev.noughts.cli.play;

import dev.noughts.cli.account.Names;
import dev.noughts.cli.http.Client;
import dev.noughts.cli.http.ServerAddress;
import dev.noughts.cli.terminal.Misuse;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.record.Givens;
import dev.noughts.kernel.text.Words;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The options that describe a new game. */
final class NewGameOptions {
    private static final List<String> OPPONENTS = List.of("--level", "--two", "--invite", "--link", "--anyone");
    private static final List<String> SIDES = List.of("--mark", "--second");
    private static final List<String> PLAY_ON = List.of("--from", "--move", "--game");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            completionCandidates = Levels.class,
            order = 1,
            description = "The computer's level: random, classic (the default), easy, medium, hard or expert.")
    private Level level = Level.CLASSIC;

    @Option(names = "--two", order = 2, description = "Two people share this keyboard. Player 1 is X and opens.")
    boolean two;

    @Option(names = "--invite", paramLabel = "NAME", order = 3, description = "Invite the player of this name.")
    private @Nullable String invited;

    @Option(names = "--link", order = 4, description = "Get an address to send to a friend.")
    private boolean link;

    @Option(
            names = "--anyone",
            order = 5,
            description = "Quick match: play whoever asks for the same size, rule and clock.")
    private boolean anyone;

    @Option(names = "--mark", paramLabel = "X|O", order = 6, description = "Your mark. Default: X.")
    private Mark mark = Mark.X;

    @Option(names = "--second", order = 7, description = "Let the other side open.")
    private boolean second;

    @Mixin
    private SettingsOptions settings = new SettingsOptions();

    @Mixin
    private PlayOnOptions playOn = new PlayOnOptions();

    private @Nullable Board position;

    /** What completion offers, in the spelling of the help. */
    static final class Levels implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Level.values()).map(Words::of).iterator();
        }
    }

    /** Refuses options that contradict each other, rather than ignoring one. */
    void checkCombination(boolean resumes) {
        List<String> opponents = given(OPPONENTS);
        List<String> sides = given(SIDES);
        List<String> all = given();
        if (resumes && !all.isEmpty()) {
            throw new Misuse(all.get(0) + " is for a new game. Leave it out to join or resume one.");
        }
        if (opponents.size() > 1) {
            throw new Misuse(String.join(" and ", opponents) + " each choose the opponent. Give one of them.");
        }
        if ((two || anyone) && !sides.isEmpty()) {
            String opener = two ? "player 1" : "whoever waited";
            throw new Misuse(
                    sides.get(0) + " does not go with " + opponents.get(0) + ": " + opener + " is X and opens.");
        }
        if (anyone && all.contains("--opening")) {
            throw new Misuse("--opening does not go with --anyone: a quick match begins on an empty board.");
        }
        for (String option : List.of("--anyone", "--second", "--opening")) {
            if (all.contains("--from") && all.contains(option)) {
                throw new Misuse(option + " does not go with --from, which says how the game begins.");
            }
        }
        // Before anyone is asked for a name.
        settings.fields();
    }

    /** Reads the position that {@code --from} names, if any. Returns the server of its game, if it has one. */
    @Nullable
    ServerAddress findPosition(Client client, @Nullable String playerName) {
        ParseResult typed = command.commandLine().getParseResult();
        Givens givens =
                new Givens(typed.matchedOptionValue("--size", null), typed.matchedOptionValue("--rule", null), "--");
        PlayOnOptions.Departure departure = playOn.read(client, playerName, givens);
        position = departure == null ? null : departure.position();
        return departure == null ? null : departure.server();
    }

    /** The options that were given. */
    List<String> given() {
        return given(Stream.of(OPPONENTS, SIDES, SettingsOptions.NAMES, PLAY_ON)
                .flatMap(List::stream)
                .toList());
    }

    /** The body of {@code POST /games}. */
    Map<String, Object> request() {
        Map<String, Object> request = settings.fields();
        request.put("opponent", opponent());
        if (anyone) {
            request.put("attended", true);
        } else if (position != null) {
            request.put("mark", given(SIDES).isEmpty() ? position.turn() : mark);
            request.put("first", position.first());
            request.put("size", position.size());
            request.put("rule", Words.of(position.rules().rule()));
            request.put("opening", position.moves());
        } else {
            request.put("mark", mark);
            request.put("first", second ? mark.other() : mark);
        }
        return request;
    }

    private Map<String, String> opponent() {
        if (invited != null) {
            return Map.of("type", "player", "name", Names.given(invited));
        }
        if (link || anyone) {
            return Map.of("type", link ? "link" : "anyone");
        }
        return Map.of("type", "computer", "level", Words.of(level));
    }

    private List<String> given(List<String> options) {
        return options.stream()
                .filter(command.commandLine().getParseResult()::hasMatchedOption)
                .toList();
    }
}
