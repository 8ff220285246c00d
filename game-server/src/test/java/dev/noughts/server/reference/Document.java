package dev.noughts.server.reference;

import static com.networknt.schema.SpecificationVersion.DRAFT_2020_12;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import dev.noughts.server.support.Service;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The OpenAPI document, as the service serves it. */
final class Document {
    static final JsonNode ROOT =
            Service.shared().anyone().get("//v3/api-docs").expect(200).json();

    /** Each operation under a name such as {@code GET /games/{id}}. */
    static final Map<String, JsonNode> OPERATIONS = operations();

    private static final JsonNode CLOSED_SCHEMAS = closedSchemas();
    private static final SchemaRegistry VALIDATOR = SchemaRegistry.withDefaultDialect(
            DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    private Document() {}

    /** What a {@code $ref} points to; any other node as it is. */
    static JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? ROOT.requiredAt(node.get("$ref").asString().substring(1)) : node;
    }

    /** The ways in which the value departs from the schema. A field that the schema does not name is one. */
    static List<String> faults(JsonNode schema, JsonNode value) {
        ObjectNode whole = JsonNodeFactory.instance.objectNode();
        whole.putArray("allOf").add(schema);
        whole.putObject("components").set("schemas", CLOSED_SCHEMAS);
        return VALIDATOR.getSchema(whole).validate(value).stream()
                .map(Object::toString)
                .toList();
    }

    private static Map<String, JsonNode> operations() {
        Map<String, JsonNode> operations = new TreeMap<>();
        ROOT.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) ->
                        operations.put(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
        return operations;
    }

    /** The published schemas of answers are open, so that clients tolerate new fields. These tests must not. */
    private static JsonNode closedSchemas() {
        JsonNode schemas = ROOT.at("/components/schemas").deepCopy();
        schemas.findParents("properties").forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        return schemas;
    }
}
