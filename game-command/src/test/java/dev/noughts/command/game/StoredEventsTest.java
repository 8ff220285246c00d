package dev.noughts.command.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.clock.TimeLeft;
import dev.noughts.kernel.command.ArrangeGame;
import dev.noughts.kernel.command.Opponent;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.command.StartGame;
import dev.noughts.kernel.event.Arrangement;
import dev.noughts.kernel.event.Arrangement.TournamentRound;
import dev.noughts.kernel.event.GameAborted;
import dev.noughts.kernel.event.GameDrawn;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.event.GameStarted;
import dev.noughts.kernel.event.GameWon;
import dev.noughts.kernel.event.OpponentType;
import dev.noughts.kernel.event.PlayerJoined;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.event.Seats;
import dev.noughts.kernel.event.SquareClaimed;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.Level;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.rules.Arranging;
import dev.noughts.kernel.rules.Seating;
import dev.noughts.kernel.text.Words;
import dev.noughts.log.Codecs;
import dev.noughts.log.EncodedEvent;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is in these strings is in people's databases. A failure here needs an upcaster, not a new string. */
class StoredEventsTest {
    private static final GameId GAME = new GameId(new UUID(0, 1));
    private static final Instant AT = Instant.parse("2026-12-25T10:00:00.123Z");
    private static final PlayerId ADA = new PlayerId("ada");

    private final Codecs codec = new Codecs(List.of(new GameCodec()), List.of());

    static Stream<Arguments> golden() {
        return Stream.of(
                Arguments.of(
                        "GameStarted",
                        new GameStarted(
                                GAME,
                                AT,
                                Rules.CLASSIC,
                                Mark.X,
                                OpponentType.COMPUTER,
                                ADA,
                                new Seats(ADA, Level.CLASSIC.player()),
                                null,
                                null,
                                null),
                        "{'size':{'rows':3,'columns':3,'inARow':3},'first':'X','opponent':'computer','host':'ada','players':{'X':'ada','O':'computer-classic'},'invited':null,'moveSeconds':null,'previous':null}"),
                Arguments.of(
                        "GameStarted",
                        new GameStarted(
                                GAME,
                                AT,
                                new Rules(new Size(15, 20, 5)),
                                Mark.O,
                                OpponentType.PLAYER,
                                ADA,
                                new Seats(null, ADA),
                                new PlayerId("bob"),
                                60,
                                new GameId(new UUID(0, 2))),
                        "{'size':{'rows':15,'columns':20,'inARow':5},'first':'O','opponent':'player','host':'ada','players':{'X':null,'O':'ada'},'invited':'bob','moveSeconds':60,'previous':'00000000-0000-0000-0000-000000000002'}"),
                Arguments.of("PlayerJoined", new PlayerJoined(GAME, AT, Mark.O, ADA), "{'mark':'O','player':'ada'}"),
                Arguments.of("SquareClaimed", new SquareClaimed(GAME, AT, Mark.X, 5), "{'mark':'X','square':5}"),
                Arguments.of(
                        "GameWon",
                        new GameWon(GAME, AT, Mark.X, Reason.LINE, List.of(1, 5, 9)),
                        "{'winner':'X','reason':'line','line':[1,5,9]}"),
                Arguments.of("GameDrawn", new GameDrawn(GAME, AT, Reason.FULL_BOARD), "{'reason':'full-board'}"),
                Arguments.of("GameAborted", new GameAborted(GAME, AT, Reason.DECLINED), "{'reason':'declined'}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("golden")
    void eachEventIsStoredAndReadAsEver(String type, GameEvent event, String json) {
        EncodedEvent stored = new EncodedEvent(type, 1, AT, json.replace('\'', '"'));

        assertThat(codec.encode(event)).isEqualTo(stored);
        assertThat(codec.decode(GAME.value(), stored)).isEqualTo(event);
    }

    static Stream<Arguments> later() {
        String start =
                "{'size':{'rows':3,'columns':3,'inARow':3},'first':'X','opponent':'computer','host':'ada','players':{'X':'ada','O':'computer-%s'},'invited':null,'moveSeconds':null,'previous':null%s}";
        return Stream.of(
                Arguments.of(started(Level.EASY, Rule.FREE, null), start.formatted("easy", "")),
                Arguments.of(started(Level.MEDIUM, Rule.FREE, null), start.formatted("medium", "")),
                Arguments.of(started(Level.HARD, Rule.FREE, null), start.formatted("hard", "")),
                Arguments.of(started(Level.EXPERT, Rule.EXACT, null), start.formatted("expert", ",'rule':'exact'")),
                Arguments.of(
                        started(Level.EXPERT, Rule.FREE, new GameClock(180, 2)),
                        start.formatted("expert", ",'clock':{'seconds':180,'increment':2}")),
                Arguments.of(
                        started(Level.EXPERT, Rule.FREE, null, 5, 1), start.formatted("expert", ",'opening':[5,1]")),
                Arguments.of(
                        new SquareClaimed(GAME, AT, Mark.X, 5, new TimeLeft(179_500, 180_000)),
                        "{'mark':'X','square':5,'timeLeft':{'X':179500,'O':180000}}"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("later")
    void whatVersionOneWouldMisreadIsInALaterRevision(GameEvent event, String json) {
        EncodedEvent stored = new EncodedEvent(event.type().storedName(), 2, AT, json.replace('\'', '"'));

        assertThat(codec.encode(event)).isEqualTo(stored);
        assertThat(codec.decode(GAME.value(), stored)).isEqualTo(event);
    }

    private static GameStarted started(Level level, Rule rule, GameClock clock, Integer... opening) {
        Settings settings = new Settings(new Rules(Size.CLASSIC, rule), Mark.X, null, clock, List.of(opening));
        return Seating.start(new StartGame(GAME, ADA, new Opponent.Computer(level), Mark.X, settings, null), AT);
    }

    @Test
    void anArrangedGameStartsInARevisionAtWhichVersionOneStops() {
        PlayerId bob = new PlayerId("bob");
        GameStarted start = new GameStarted(
                GAME,
                AT,
                Rules.CLASSIC,
                Mark.X,
                OpponentType.PLAYER,
                ADA,
                new Seats(ADA, null),
                bob,
                60,
                null,
                new Arrangement("cup"),
                null,
                List.of());
        String json =
                "{'size':{'rows':3,'columns':3,'inARow':3},'first':'X','opponent':'player','host':'ada','players':{'X':'ada','O':null},'invited':'bob','moveSeconds':60,'previous':null,'arranged':true,'tag':'cup'}"
                        .replace('\'', '"');
        EncodedEvent stored = new EncodedEvent("GameStarted", 2, AT, json);

        assertThat(codec.encode(start)).isEqualTo(stored);
        assertThat(codec.decode(GAME.value(), stored)).isEqualTo(start);
        assertThatThrownBy(() -> codec.decode(GAME.value(), new EncodedEvent("GameStarted", 1, AT, json)))
                .hasMessageContaining("Revision 1 cannot hold");
    }

    @Test
    void aTournamentsGameAndItsForfeitAreInThatRevisionToo() {
        TournamentRound round = new TournamentRound(new TournamentId(new UUID(0, 2)), 3);
        ArrangeGame command = new ArrangeGame(
                GAME,
                Level.CLASSIC.player(),
                Level.EXPERT.player(),
                new Settings(Rules.CLASSIC, Mark.X, 60),
                new Arrangement(null, round));

        Map.of(
                        Arranging.arrange(command, AT).get(0),
                        "{'size':{'rows':3,'columns':3,'inARow':3},'first':'X','opponent':'computer','host':'computer-classic','players':{'X':'computer-classic','O':'computer-expert'},'invited':null,'moveSeconds':60,'previous':null,'arranged':true,'tag':null,'tournament':'00000000-0000-0000-0000-000000000002','round':3}",
                        new GameWon(GAME, AT, Mark.O, Reason.RESIGNATION, List.of(), true),
                        "{'winner':'O','reason':'resignation','line':[],'forfeit':true}")
                .forEach((event, json) -> {
                    EncodedEvent stored = new EncodedEvent(event.type().storedName(), 2, AT, json.replace('\'', '"'));

                    assertThat(codec.encode(event)).isEqualTo(stored);
                    assertThat(codec.decode(GAME.value(), stored)).isEqualTo(event);
                });
    }

    @Test
    void everyEventHasATypeOfItsOwnAndAGoldenForm() {
        List<GameEvent> events = golden().map(row -> (GameEvent) row.get()[1]).toList();

        assertThat(events)
                .<Class<?>>map(GameEvent::getClass)
                .as("events in golden()")
                .containsAll(records(GameEvent.class).toList());
        assertThat(events)
                .allSatisfy(event -> assertThat(event.type().storedName())
                        .isEqualTo(event.getClass().getSimpleName()));
    }

    @Test
    void everyStoredWordIsStillKnown() {
        assertThat(Stream.of(Reason.values()).map(Words::of))
                .contains("line", "resignation", "timeout", "full-board", "cancelled", "declined", "expired");
        assertThat(Stream.of(OpponentType.values()).map(Words::of))
                .contains("computer", "guest", "player", "link", "anyone");
        assertThat(Stream.of(Level.values()).map(level -> level.player().value()))
                .contains("computer-random", "computer-classic", "computer-expert");
    }

    @ParameterizedTest
    @CsvSource({
        "GameReset, 1, GameReset",
        "SquareClaimed, 3, Revision 3",
        "PlayerJoined, 2, Revision 2",
        "GameStarted, 3, Revision 3",
        "GameWon, 3, Revision 3",
        "PlayerJoined, 1, player"
    })
    void whatThisReleaseDoesNotKnowFailsLoudly(String type, int revision, String message) {
        assertThatThrownBy(() -> codec.decode(
                        GAME.value(), new EncodedEvent(type, revision, AT, "{\"mark\":\"X\",\"square\":5}")))
                .hasMessageContaining(message);
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(StoredEventsTest::records)
                : Stream.of(type);
    }
}
