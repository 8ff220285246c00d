package dev.noughts.command.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.noughts.command.codec.RecordJson;
import dev.noughts.kernel.board.Rule;
import dev.noughts.kernel.identity.PlayerId;
import dev.noughts.kernel.tournament.event.Score;
import dev.noughts.kernel.tournament.event.Terms;
import dev.noughts.kernel.tournament.event.TournamentEvent;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.annotation.EnumNaming;
import tools.jackson.databind.json.JsonMapper;

/** A tournament's events as JSON. */
@Component
public final class TournamentCodec implements AggregateCodec<TournamentEvent> {
    private static final RecordJson FIELDS = new RecordJson(
            spelling(JsonMapper.builder()).build(),
            Set.of("tournament", "at"),
            Set.of("organiser", "rounds", "bye", "moveSeconds", "clock"));
    private static final Map<String, TournamentEvent.Type> TYPES =
            Stream.of(TournamentEvent.Type.values()).collect(toMap(TournamentEvent.Type::storedName, type -> type));
    private static final Map<String, Integer> REVISIONS =
            TYPES.keySet().stream().collect(toMap(name -> name, name -> 1));

    @EnumNaming(EnumNamingStrategies.KebabCaseStrategy.class)
    private interface AsWords {}

    private interface OwnWord {
        @JsonValue
        String word();
    }

    private interface Sides {
        @JsonProperty("X")
        PlayerId x();

        @JsonProperty("O")
        PlayerId o();
    }

    static JsonMapper.Builder spelling(JsonMapper.Builder mapper) {
        return RecordJson.withBareIds(mapper)
                .addMixIn(Terms.Format.class, AsWords.class)
                .addMixIn(Terms.Pace.class, AsWords.class)
                .addMixIn(Rule.class, AsWords.class)
                .addMixIn(TournamentEvent.Exit.class, AsWords.class)
                .addMixIn(Score.class, OwnWord.class)
                .addMixIn(TournamentEvent.GameScheduled.class, Sides.class);
    }

    @Override
    public Class<TournamentEvent> events() {
        return TournamentEvent.class;
    }

    @Override
    public Map<String, Integer> revisions() {
        return REVISIONS;
    }

    @Override
    public EncodedEvent encode(TournamentEvent event) {
        return new EncodedEvent(TournamentEvent.Type.of(event).storedName(), 1, event.at(), FIELDS.write(event));
    }

    @Override
    public TournamentEvent decode(UUID stream, EncodedEvent stored) {
        return FIELDS.read(
                requireNonNull(TYPES.get(stored.type())).shape(),
                stored.json(),
                Map.of("tournament", stream, "at", stored.at()));
    }
}
