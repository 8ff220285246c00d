package dev.noughts.log;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.axonframework.eventhandling.EventData;
import org.axonframework.eventhandling.GenericDomainEventEntry;
import org.axonframework.serialization.SerializedType;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.jackson3.Jackson3Serializer;
import org.axonframework.serialization.upcasting.event.EventUpcaster;
import org.axonframework.serialization.upcasting.event.EventUpcasterChain;
import org.axonframework.serialization.upcasting.event.InitialEventRepresentation;
import org.axonframework.serialization.upcasting.event.IntermediateEventRepresentation;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;
import org.springframework.util.function.SingletonSupplier;

/** Finds each event's codec by its type. A shape that no codec reads goes through Axon's upcasters first. */
public final class Codecs implements EventCodec<Object> {
    private final List<AggregateCodec<?>> codecs;
    private final Map<String, AggregateCodec<?>> byStoredName;
    private final EventUpcaster upcasters;
    private final Supplier<Serializer> json =
            SingletonSupplier.of(() -> Jackson3Serializer.builder().build());

    public Codecs(List<AggregateCodec<?>> codecs, List<EventUpcaster> upcasters) {
        this.codecs = codecs;
        this.byStoredName = codecs.stream()
                .flatMap(codec -> codec.revisions().keySet().stream().map(name -> Map.entry(name, codec)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        this.upcasters = new EventUpcasterChain(upcasters);
    }

    @Override
    public EncodedEvent encode(Object event) {
        for (AggregateCodec<?> codec : codecs) {
            if (codec.events().isInstance(event)) {
                return encode(codec, event);
            }
        }
        throw new IllegalArgumentException("No AggregateCodec bean writes " + event.getClass());
    }

    @Override
    public Object decode(UUID stream, EncodedEvent stored) {
        AggregateCodec<?> codec = readerOf(stored);
        if (codec != null) {
            return codec.decode(stream, stored);
        }
        EncodedEvent current = upcast(stream, stored);
        codec = readerOf(current);
        if (codec == null) {
            throw new IllegalArgumentException(
                    "Revision " + stored.revision() + " of " + stored.type() + " is unknown to this release.");
        }
        return codec.decode(stream, current);
    }

    private static <E> EncodedEvent encode(AggregateCodec<E> codec, Object event) {
        return codec.encode(codec.events().cast(event));
    }

    private @Nullable AggregateCodec<?> readerOf(EncodedEvent event) {
        AggregateCodec<?> codec = byStoredName.get(event.type());
        return codec != null && codec.reads(event.type(), event.revision()) ? codec : null;
    }

    private EncodedEvent upcast(UUID stream, EncodedEvent old) {
        EventData<String> data = new GenericDomainEventEntry<>(
                "", stream.toString(), 0, "", old.at(), old.type(), String.valueOf(old.revision()), old.json(), "{}");
        List<IntermediateEventRepresentation> shapes = upcasters
                .upcast(Stream.of(new InitialEventRepresentation(data, json.get())))
                .toList();
        Assert.state(shapes.size() == 1, "An upcaster must give one event for one, as positions have no gaps.");
        IntermediateEventRepresentation shape = shapes.get(0);
        SerializedType type = shape.getType();
        String text = shape.getData(String.class).getData();
        return new EncodedEvent(type.getName(), Integer.parseInt(type.getRevision()), old.at(), text);
    }
}
