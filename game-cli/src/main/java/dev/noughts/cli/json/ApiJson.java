package dev.noughts.cli.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.noughts.kernel.event.Reason;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.kernel.identity.TournamentId;
import dev.noughts.kernel.text.Words;
import dev.noughts.kernel.tournament.event.Terms;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.deser.std.FunctionalScalarDeserializer;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;

/** The mapper, which binds the API's JSON to records. */
public final class ApiJson {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .annotationIntrospector(new RequiredUnlessNullable())
            .addModule(scalars())
            .defaultPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withArrayEmptySeparator("")
                            .withObjectEmptySeparator(""))
                    .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE))
            .build();

    private ApiJson() {}

    /** Unlike the mapper's own method, it never returns null. */
    public static <T> T bind(JsonNode json, Class<T> type) {
        if (!json.isObject()) {
            throw MismatchedInputException.from((JsonParser) null, type, "Not an object");
        }
        return MAPPER.treeToValue(json, type);
    }

    public static <T> T bind(byte[] document, Class<T> type) {
        return bind(MAPPER.readValue(document, JsonNode.class), type);
    }

    public static String indented(Object value) {
        return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
    }

    /** Tools that re-save a file may write 7 as 7.0, a space for a time's T, or an offset without its colon. */
    private static SimpleModule scalars() {
        SimpleModule module = new SimpleModule();
        read(module, int.class, text -> new BigDecimal(text).intValueExact());
        read(module, GameId.class, text -> GameId.parse(text).orElseThrow());
        read(module, TournamentId.class, text -> TournamentId.parse(text).orElseThrow());
        read(
                module,
                Terms.Format.class,
                text -> Words.parse(Terms.Format.class, text).orElseThrow());
        read(module, Reason.class, text -> Words.parse(Reason.class, text).orElseThrow());
        read(
                module,
                Instant.class,
                text -> OffsetDateTime.parse(text.replace(' ', 'T').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"))
                        .toInstant());
        return module;
    }

    private static <T> void read(SimpleModule module, Class<T> type, Function<String, T> parse) {
        module.addDeserializer(type, new FunctionalScalarDeserializer<>(type, text -> parse.apply(text.strip())));
    }

    /** Keeps null out of a record, except where it says {@code @Nullable}. A flag that is left out is false. */
    private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            if (!(member instanceof AnnotatedParameter field
                    && field.getDeclaringClass().isRecord())) {
                return super.findSetterInfo(config, member);
            }
            RecordComponent declared = field.getDeclaringClass().getRecordComponents()[field.getIndex()];
            boolean optional = declared.getType() == boolean.class
                    || declared.getAnnotatedType().isAnnotationPresent(Nullable.class);
            return JsonSetter.Value.construct(
                    optional ? Nulls.SET : Nulls.FAIL, field.getRawType() == List.class ? Nulls.FAIL : Nulls.SET);
        }
    }
}
