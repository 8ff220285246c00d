package dev.noughts.server.reference;

import static dev.noughts.server.reference.Document.OPERATIONS;
import static dev.noughts.server.reference.Document.ROOT;
import static dev.noughts.server.reference.Document.faults;
import static dev.noughts.server.reference.Document.resolve;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.noughts.kernel.refusal.RefusalCode;
import dev.noughts.server.problem.Problem;
import dev.noughts.server.support.Answer;
import dev.noughts.server.support.Client;
import dev.noughts.server.support.Service;
import dev.noughts.server.web.Api;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class DocumentTest {
    private final Service service = Service.shared();

    @Test
    void theDocumentHasExactlyTheRoutesOfTheService() {
        Stream<String> mapped = service.bean(DispatcherServlet.class).getHandlerMappings().stream()
                .filter(RequestMappingHandlerMapping.class::isInstance)
                .flatMap(mapping -> ((RequestMappingHandlerMapping) mapping).getHandlerMethods().keySet().stream())
                .flatMap(route -> route.getPatternValues().stream()
                        .filter(path -> path.startsWith(Api.ROOT))
                        .flatMap(path -> route.getMethodsCondition().getMethods().stream()
                                .map(method -> method + " " + path.substring(Api.ROOT.length()))));

        assertThat(ROOT.at("/servers/0/url").asString()).isEqualTo(Api.ROOT);
        assertThat(mapped).containsExactlyInAnyOrderElementsOf(OPERATIONS.keySet());
    }

    @Test
    void exactlyTheRoutesThatAreSaidToNeedATokenRefuseARequestWithoutOne() {
        OPERATIONS.forEach((name, operation) -> {
            String[] route =
                    name.replaceAll("\\{\\w+}", UUID.randomUUID().toString()).split(" ", 2);
            boolean needsToken = !operation.at("/security/0").isEmpty();
            assertThat(service.anyone().send(route[0], route[1], "").status() == 401)
                    .as(name)
                    .isEqualTo(needsToken);
        });
    }

    @Test
    void everyErrorCodeIsListedAndShownOnARouteWithItsStatus() {
        Map<String, Integer> statuses =
                Stream.of(RefusalCode.values()).collect(toMap(RefusalCode::code, Problem::status));
        statuses.put(Problem.ofStatus(500).code(), 500);

        Map<String, Integer> shown = new TreeMap<>();
        OPERATIONS.forEach((name, operation) -> operation.get("responses").forEachEntry((status, response) -> {
            for (JsonNode example : resolve(response).at("/content/application~1problem+json/examples")) {
                JsonNode problem = resolve(example).get("value");
                shown.put(problem.get("code").asString(), problem.get("status").intValue());
                assertThat(status)
                        .as(name)
                        .isIn("default", problem.get("status").asString());
            }
        }));

        assertThat(shown).isEqualTo(statuses);
        assertThat(ROOT.at("/components/schemas/Problem/properties/code/x-extensible-enum")
                        .values())
                .map(JsonNode::asString)
                .containsExactlyInAnyOrderElementsOf(statuses.keySet());
    }

    @Test
    void everyExampleFitsItsSchema() {
        List<JsonNode> holders = ROOT.findParents("schema");
        assertThat(holders).isNotEmpty();
        for (JsonNode holder : holders) {
            Stream.concat(
                            Stream.ofNullable(holder.get("example")),
                            holder.path("examples")
                                    .valueStream()
                                    .map(named -> resolve(named).get("value")))
                    .forEach(example -> assertFits(holder.get("schema"), example));
        }
        ROOT.at("/components/schemas")
                .forEachEntry(
                        (name, schema) -> schema.path("examples").forEach(example -> assertFits(named(name), example)));
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(ROOT.findValues("$ref"))
                .isNotEmpty()
                .filteredOn(
                        reference -> ROOT.at(reference.asString().substring(1)).isMissingNode())
                .isEmpty();
    }

    @Test
    void anUndocumentedFieldDoesNotFitEvenDeepInside() {
        JsonNode game = ROOT.at("/components/schemas/Game/examples/0").deepCopy();
        ((ObjectNode) game.at("/players/X")).put("nickname", "Countess");

        assertThat(faults(named("Game"), game)).anyMatch(fault -> fault.contains("nickname"));
    }

    @Test
    void thePageLoadsEverythingFromTheServiceItself() {
        Answer page = service.anyone().get("//docs").expect(200);
        List<String> addresses = Pattern.compile("(?:src|href)=\"([^\"]+)\"")
                .matcher(page.body())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(page.header("Content-Type")).startsWith("text/html");
        assertThat(addresses).anyMatch(address -> address.endsWith("swagger-ui-bundle.js"));
        assertThat(addresses).allSatisfy(address -> {
            assertThat(address).matches("/\\w.*");
            service.anyone().get("/" + address).expect(200);
        });
    }

    private static JsonNode named(String schema) {
        return Client.JSON.valueToTree(Map.of("$ref", "#/components/schemas/" + schema));
    }

    private static void assertFits(JsonNode schema, JsonNode example) {
        assertThat(faults(schema, example)).as("%s", example).isEmpty();
    }
}
