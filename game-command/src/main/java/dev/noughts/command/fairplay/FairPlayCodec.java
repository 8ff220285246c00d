package dev.noughts.command.fairplay;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.noughts.command.codec.RecordJson;
import dev.noughts.kernel.event.IllegalEvent;
import dev.noughts.kernel.fairplay.BanCarriedOut;
import dev.noughts.kernel.fairplay.BanEvent;
import dev.noughts.kernel.fairplay.BanLifted;
import dev.noughts.kernel.fairplay.FairPlayEvent;
import dev.noughts.kernel.fairplay.GameVoided;
import dev.noughts.kernel.fairplay.PlayerBanned;
import dev.noughts.kernel.fairplay.RatingChanges;
import dev.noughts.kernel.fairplay.SeasonStarted;
import dev.noughts.log.AggregateCodec;
import dev.noughts.log.EncodedEvent;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The events of seasons, voids and bans as JSON. */
@Component
public final class FairPlayCodec implements AggregateCodec<FairPlayEvent> {
    private static final Map<Class<? extends FairPlayEvent>, String> STORED_NAMES = Map.of(
            SeasonStarted.class, "SeasonStarted",
            GameVoided.class, "GameVoided",
            PlayerBanned.class, "PlayerBanned",
            BanCarriedOut.class, "BanCarriedOut",
            BanLifted.class, "BanLifted");
    private static final RecordJson FIELDS = new RecordJson(
            RecordJson.withBareIds(JsonMapper.builder())
                    .addMixIn(RatingChanges.class, Sides.class)
                    .build(),
            Set.of("at"),
            Set.of("takenBack", "ban", "reason"));

    private interface Sides {
        @JsonProperty("X")
        int x();

        @JsonProperty("O")
        int o();
    }

    @Override
    public Class<FairPlayEvent> events() {
        return FairPlayEvent.class;
    }

    @Override
    public Map<String, Integer> revisions() {
        return STORED_NAMES.values().stream().collect(toMap(name -> name, name -> 1));
    }

    @Override
    public EncodedEvent encode(FairPlayEvent event) {
        String type = requireNonNull(STORED_NAMES.get(event.getClass()));
        return new EncodedEvent(type, 1, event.at(), FIELDS.write(event));
    }

    @Override
    public FairPlayEvent decode(UUID stream, EncodedEvent stored) {
        Class<? extends FairPlayEvent> type = STORED_NAMES.keySet().stream()
                .filter(candidate -> stored.type().equals(STORED_NAMES.get(candidate)))
                .findAny()
                .orElseThrow();
        FairPlayEvent event = FIELDS.read(type, stored.json(), Map.of("at", stored.at()));
        if (event instanceof SeasonStarted season && season.number() < 2) {
            throw new IllegalEvent("The first season that is started is number 2.");
        }
        if (event instanceof BanEvent ban && ban.player().isComputer()) {
            throw new IllegalEvent("The computer cannot be banned.");
        }
        if (!event.stream().equals(stream)) {
            throw new IllegalEvent("It belongs in the stream " + event.stream() + ".");
        }
        return event;
    }
}
