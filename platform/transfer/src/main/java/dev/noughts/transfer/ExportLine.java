package dev.noughts.transfer;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A line of an export after its first. The names here are the file's, and so never change. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
sealed interface ExportLine {
    void addTo(ImportedRows rows);

    /** The first line. */
    record Header(String format, int version, @JsonUnwrapped Counts counts) {
        static final String FORMAT = "noughts-export";
        static final int VERSION = 2;
    }

    @JsonTypeName("player")
    record PlayerLine(
            UUID id,
            @JsonSetter(nulls = Nulls.SET) @Nullable UUID host,
            @JsonSetter(nulls = Nulls.SET) @Nullable String name,
            @JsonSetter(nulls = Nulls.SET) @Nullable String tokenHash,

            @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String externalId,

            @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Remains remains)
            implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.players().add(this);
        }
    }

    /** What is kept of a player who was deleted while banned. */
    record Remains(
            String nameHash,
            @JsonSetter(nulls = Nulls.SET) @Nullable String externalIdHash,
            List<String> looks) {}

    @JsonTypeName("block")
    record BlockLine(UUID player, UUID blocked) implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.players().add(this);
        }
    }

    /** {@code gameId} is the stream's id, whichever aggregate it belongs to. */
    @JsonTypeName("event")
    record EventLine(
            long position,
            UUID gameId,
            int version,
            String event,
            short revision,
            String at,
            JsonNode data,

            @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String command)
            implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.add(this);
        }
    }

    /** The fingerprint is text, since many readers of JSON round a number of 64 bits. */
    @JsonTypeName("key")
    record KeyLine(
            UUID id,
            @JsonFormat(shape = JsonFormat.Shape.STRING) long fingerprint,
            UUID gameId) implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.add(this);
        }
    }

    @JsonTypeName("service-key")
    record ServiceKeyLine(UUID id, String name, List<String> scopes, String tokenHash, String createdAt)
            implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.add(this);
        }
    }

    /** Its receiver has had every result up to {@code position}. */
    @JsonTypeName("webhook")
    record WebhookLine(UUID id, String url, String secret, long position, String createdAt) implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.add(this);
        }
    }

    /** An operator's change that is no event. */
    @JsonTypeName("action")
    record ActionLine(
            String at,
            String key,
            String keyName,
            String action,
            @JsonSetter(nulls = Nulls.SET) @Nullable String target)
            implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.add(this);
        }
    }

    @JsonTypeName("end")
    record End(@JsonUnwrapped Counts counts) implements ExportLine {
        @Override
        public void addTo(ImportedRows rows) {
            rows.flush();
        }
    }
}
