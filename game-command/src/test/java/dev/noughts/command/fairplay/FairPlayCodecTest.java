package dev.noughts.command.fairplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.noughts.kernel.fairplay.Attribution;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.FairPlayEvent;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.kernel.fairplay.StreamIds;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.log.EncodedEvent;
import java.time.Instant;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is in these strings is in people's databases. A failure here needs an upcaster, not a new string. */
class FairPlayCodecTest {
    private static final GameId GAME = new GameId(new UUID(0, 1));
    private static final Instant AT = Instant.parse("2026-12-25T10:00:00.123Z");
    private static final PlayerId ADA = new PlayerId("ada");
    private static final Attribution BY = new Attribution("k", "Desk", "Why");
    private static final String STORED_BY = "'by':{'key':'k','keyName':'Desk','reason':'Why'}";

    private final FairPlayCodec codec = new FairPlayCodec();

    static Stream<Arguments> golden() {
        return Stream.of(
                Arguments.of(
                        "SeasonStarted", new SeasonStarted(2, AT, "Spring", BY), "{'number':2,'name':'Spring',BY}"),
                Arguments.of(
                        "GameVoided",
                        new GameVoided(GAME, AT, new RatingChanges(162, -9), ADA, BY),
                        "{'game':'00000000-0000-0000-0000-000000000001','takenBack':{'X':162,'O':-9},'ban':'ada',BY}"),
                Arguments.of(
                        "GameVoided",
                        new GameVoided(GAME, AT, null, null, BY),
                        "{'game':'00000000-0000-0000-0000-000000000001','takenBack':null,'ban':null,BY}"),
                Arguments.of(
                        "PlayerBanned", new PlayerBanned(ADA, AT, true, BY), "{'player':'ada','voidResults':true,BY}"),
                Arguments.of("BanCarriedOut", new BanCarriedOut(ADA, AT), "{'player':'ada'}"),
                Arguments.of(
                        "BanLifted",
                        new BanLifted(ADA, AT, new Attribution("admin", "admin", null)),
                        "{'player':'ada','by':{'key':'admin','keyName':'admin','reason':null}}"));
    }

    @ParameterizedTest
    @MethodSource("golden")
    void eachEventKeepsItsStoredForm(String type, FairPlayEvent event, String json) {
        assertThat(codec.encode(event)).isEqualTo(stored(type, json));
        assertThat(codec.decode(event.stream(), stored(type, json))).isEqualTo(event);
    }

    @Test
    void streamsKeepTheirIds() {
        assertThat(StreamIds.ofSeason(2)).hasToString("df9c734e-911d-3ce3-87e3-83cae5f4f146");
        assertThat(StreamIds.ofVoiding(GAME)).hasToString("1c6b876f-bb7d-3914-91fa-5dd0d79bce25");
        assertThat(StreamIds.ofBans(ADA)).hasToString("2d6bc246-63d7-329b-bee9-0db8bfc835cf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            SeasonStarted | {'number':1,'name':'Spring',BY}                 | number 2
            SeasonStarted | {'number':2,'name':null,BY}                     | "name" has no value
            SeasonStarted | {'number':2,'name':'',BY}                       | "name" has no value
            SeasonStarted | {'number':'2','name':'Spring',BY}               | wrong kind
            GameVoided    | {'game':'one','takenBack':null,'ban':null,BY}   | UUID
            PlayerBanned  | {'player':'ada',BY}                             | voidResults
            BanLifted     | {'player':'ada','by':null}                      | "by" has no value
            BanLifted     | {'player':'ada','by':{'key':null}}              | "key" has no value
            BanCarriedOut | {'player':'ada','until':1}                      | unknown field
            BanCarriedOut | {'player':'computer-classic'}                   | computer
            BanCarriedOut | {'player':'bob'}                                | belongs in the stream
            """)
    void nonsenseIsRefusedWithItsCause(String type, String json, String cause) {
        assertThatThrownBy(() -> codec.decode(StreamIds.ofBans(ADA), stored(type, json)))
                .hasMessageContaining(cause);
    }

    private static EncodedEvent stored(String type, String json) {
        return new EncodedEvent(type, 1, AT, json.replace("BY", STORED_BY).replace('\'', '"'));
    }
}
