package dev.noughts.command.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.board.Mark;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.board.Rules;
import dev.noughts.kernel.board.Size;
import dev.noughts.kernel.clock.GameClock;
import dev.noughts.kernel.command.Settings;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.tournament.event.Pairing;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.kernel.tournament.event.TournamentEvent.Exit;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScheduled;
import dev.noughts.kernel.tournament.event.TournamentEvent.GameScored;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerEntered;
import dev.noughts.kernel.tournament.event.TournamentEvent.PlayerLeft;
import dev.noughts.kernel.tournament.event.TournamentEvent.RoundStarted;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCancelled;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentCreated;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentFinished;
import dev.noughts.kernel.tournament.event.TournamentEvent.TournamentStarted;
import dev.noughts.log.EncodedEvent;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is in these strings is in people's databases. A failure here needs an upcaster, not a new string. */
class TournamentCodecTest {
    private static final TournamentId ID = new TournamentId(new UUID(0, 2));
    private static final GameId GAME = new GameId(new UUID(0, 1));
    private static final Instant AT = Instant.parse("2026-12-25T10:00:00.123Z");
    private static final PlayerId ADA = new PlayerId("ada");
    private static final PlayerId BOB = new PlayerId("bob");

    private final TournamentCodec codec = new TournamentCodec();

    static Stream<Arguments> golden() {
        Terms league = Terms.of(
                "Cup", Terms.Format.ROUND_ROBIN, null, 1, Terms.Pace.AUTO, new Settings(Rules.CLASSIC, Mark.X, 60));
        Terms swiss = Terms.of(
                "Cup",
                Terms.Format.SWISS,
                5,
                2,
                Terms.Pace.MANUAL,
                new Settings(
                        new Rules(new Size(4, 5, 3), Rule.EXACT), Mark.O, null, new GameClock(180, 2), List.of(8, 7)));
        return Stream.of(
                Arguments.of(
                        "TournamentCreated",
                        new TournamentCreated(ID, AT, league, ADA),
                        "{'terms':{'name':'Cup','format':'round-robin','rounds':null,'games':1,'pace':'auto',"
                                + "'size':{'rows':3,'columns':3,'inARow':3},'rule':'free','first':'X',"
                                + "'moveSeconds':60,'clock':null,'opening':[]},'organiser':'ada'}"),
                Arguments.of(
                        "TournamentCreated",
                        new TournamentCreated(ID, AT, swiss, null),
                        "{'terms':{'name':'Cup','format':'swiss','rounds':5,'games':2,'pace':'manual',"
                                + "'size':{'rows':4,'columns':5,'inARow':3},'rule':'exact','first':'O',"
                                + "'moveSeconds':null,'clock':{'seconds':180,'increment':2},'opening':[8,7]},'organiser':null}"),
                Arguments.of("PlayerEntered", new PlayerEntered(ID, AT, ADA), "{'player':'ada'}"),
                Arguments.of(
                        "PlayerLeft", new PlayerLeft(ID, AT, ADA, Exit.WITHDREW), "{'player':'ada','exit':'withdrew'}"),
                Arguments.of(
                        "TournamentStarted",
                        new TournamentStarted(ID, AT, 1, List.of(BOB, ADA)),
                        "{'rounds':1,'draw':['bob','ada']}"),
                Arguments.of(
                        "RoundStarted",
                        new RoundStarted(ID, AT, 1, List.of(new Pairing(BOB, ADA)), null),
                        "{'round':1,'pairings':[{'opener':'bob','other':'ada'}],'bye':null}"),
                Arguments.of(
                        "GameScheduled",
                        new GameScheduled(ID, AT, GAME, 1, BOB, ADA),
                        "{'game':'GAME','round':1,'X':'bob','O':'ada'}"),
                Arguments.of(
                        "GameScored",
                        new GameScored(ID, AT, GAME, Score.X, false),
                        "{'game':'GAME','result':'X','forfeit':false}"),
                Arguments.of(
                        "GameScored",
                        new GameScored(ID, AT, GAME, Score.BOTH_LOST, true),
                        "{'game':'GAME','result':'both-lost','forfeit':true}"),
                Arguments.of("TournamentFinished", new TournamentFinished(ID, AT), "{}"),
                Arguments.of("TournamentCancelled", new TournamentCancelled(ID, AT), "{}"));
    }

    @ParameterizedTest
    @MethodSource("golden")
    void eachEventKeepsItsStoredForm(String type, TournamentEvent event, String json) {
        assertThat(codec.encode(event)).isEqualTo(stored(type, json));
        assertThat(codec.decode(ID.value(), stored(type, json))).isEqualTo(event);
    }

    @Test
    void everyTypeHasItsGoldenForm() {
        assertThat(golden().map(example -> example.get()[0]))
                .containsAll(codec.revisions().keySet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PlayerEntered     | {'player':null}                                | "player" has no value
            PlayerEntered     | {'player':'ada','tournament':'GAME'}           | unknown field
            PlayerLeft        | {'player':'ada','exit':'bored'}                | bored
            TournamentStarted | {'rounds':1,'draw':['bob',null]}               | "draw" has no value
            TournamentStarted | {'rounds':null,'draw':['bob','ada']}           | rounds
            GameScored        | {'game':'GAME','result':'X'}                   | forfeit
            GameScored        | {'game':'GAME','result':'X','forfeit':'true'}  | wrong kind
            """)
    void nonsenseIsRefusedWithItsCause(String type, String json, String cause) {
        assertThatThrownBy(() -> codec.decode(ID.value(), stored(type, json))).hasMessageContaining(cause);
    }

    private static EncodedEvent stored(String type, String json) {
        return new EncodedEvent(
                type, 1, AT, json.replace("GAME", GAME.toString()).replace('\'', '"'));
    }
}
