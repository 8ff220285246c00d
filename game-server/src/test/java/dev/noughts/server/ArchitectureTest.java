package dev.noughts.server;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.CanBeAnnotated.Predicates.annotatedWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.noughts.kernel.board.Board;
import dev.noughts.kernel.command.GameCommand;
import dev.noughts.kernel.command.PlayerRequest;
import dev.noughts.kernel.event.GameEvent;
import dev.noughts.kernel.game.GameState;
import dev.noughts.kernel.identity.GameId;
import dev.noughts.log.EventLog;
import dev.noughts.log.EventTable;
import dev.noughts.log.view.Projection;
import dev.noughts.query.board.GameTable;
import dev.noughts.query.bus.Query;
import java.lang.annotation.Annotation;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.axonframework.commandhandling.CommandHandler;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String KERNEL = "dev.noughts.kernel..";
    private static final JavaClasses NOUGHTS = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.noughts")
            .that(not(resideInAPackage("dev.noughts.testdb")));

    @Test
    void theTwoSidesNeverMeetAndTheLogKnowsNoGame() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("kernel")
                .definedBy(KERNEL)
                .layer("log")
                .definedBy("dev.noughts.log..")
                .layer("platform")
                .definedBy(
                        "dev.noughts.store..",
                        "dev.noughts.players..",
                        "dev.noughts.transfer..",
                        "dev.noughts.keys..",
                        "dev.noughts.webhooks..")
                .layer("command")
                .definedBy("dev.noughts.command..")
                .layer("query")
                .definedBy("dev.noughts.query..")
                .layer("server")
                .definedBy("dev.noughts.server..")
                .whereLayer("kernel")
                .mayNotAccessAnyLayer()
                .whereLayer("log")
                .mayNotAccessAnyLayer()
                .whereLayer("platform")
                .mayOnlyAccessLayers("kernel", "log")
                .whereLayer("command")
                .mayOnlyAccessLayers("kernel", "log", "platform")
                .whereLayer("query")
                .mayOnlyAccessLayers("kernel", "log", "platform")
                .check(NOUGHTS);
    }

    @Test
    void theRulesAndTheRatingsArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage(KERNEL, "dev.noughts.query.rating.glicko")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(KERNEL, "dev.noughts.query.rating.glicko", "java..", "org.jspecify..")
                .check(NOUGHTS);
    }

    @Test
    void timeIdsAndRandomnessArePassedToTheRules() {
        noClasses()
                .that()
                .resideInAPackage(KERNEL)
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(UUID.class, "randomUUID")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Clock.class, InstantSource.class, ThreadLocalRandom.class)
                .check(NOUGHTS);
    }

    @Test
    void onlyTheServerKnowsHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.noughts.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.servlet..", "org.springframework.web..", "org.springframework.http..")
                .check(NOUGHTS);
    }

    @Test
    void replayNeverRunsTheEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.noughts.query..", "dev.noughts.kernel.game", "dev.noughts.kernel.rules")
                .and()
                .resideOutsideOfPackage("dev.noughts.query.analysis")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.noughts.kernel.search", "dev.noughts.kernel.computer")
                .check(NOUGHTS);
    }

    @Test
    void theServerHasNoSqlAndNoRules() {
        noClasses()
                .that()
                .resideInAPackage("dev.noughts.server..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.sql..",
                        "javax.sql..",
                        "org.springframework.jdbc..",
                        "dev.noughts.kernel.rules",
                        "dev.noughts.kernel.computer")
                .orShould()
                .callMethodWhere(target(owner(belongToAnyOf(Board.class, GameState.class)))
                        .and(target(nameMatching("empty|after|claim|evolve|of"))))
                .orShould()
                .callMethodWhere(target(owner(belongToAnyOf(EventLog.class))).and(target(nameMatching("append"))))
                .check(NOUGHTS);
    }

    @Test
    void theBusAndThePlatformKnowNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.noughts.command.bus",
                        "dev.noughts.query.bus",
                        "dev.noughts.store",
                        "dev.noughts.transfer",
                        "dev.noughts.keys",
                        "dev.noughts.webhooks")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(GameState.class, GameEvent.class, GameCommand.class, GameId.class)
                .check(NOUGHTS);
    }

    @Test
    void eachViewIsOneProjectionWithItsQueriesInAPackageOfItsOwnAndHasTests() {
        List<JavaClass> projections = NOUGHTS.stream()
                .filter(type -> type.isAssignableTo(Projection.class)
                        && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .toList();

        assertThat(projections)
                .extracting(JavaClass::getPackageName)
                .isNotEmpty()
                .doesNotHaveDuplicates();
        assertThat(projections).allSatisfy(projection -> {
            assertThat(projection.getMethods())
                    .anyMatch(method -> method.isAnnotatedWith(EventHandler.class))
                    .anyMatch(method -> method.isAnnotatedWith(QueryHandler.class));
            assertThat(Path.of(
                            "../game-query/src/test/java", projection.getName().replace('.', '/') + "Test.java"))
                    .exists();
        });
    }

    @Test
    void everyCommandAndQueryHasAHandler() {
        assertThat(payloadsOf(CommandHandler.class))
                .containsAll(records(GameCommand.class))
                .containsAll(records(PlayerRequest.class));
        assertThat(payloadsOf(QueryHandler.class)).containsAll(records(Query.class));
    }

    @Test
    void eachSideHasOneWayToLoadAGame() {
        assertThat(callers(EventLog.class, "stream")).containsExactly("LogStorageEngine");
        assertThat(callers(EventTable.class, "streams")).containsExactlyInAnyOrder("EventLog", "GameLoader");
        assertThat(callers(GameTable.class, "find")).containsExactly("GameLoader");
    }

    @Test
    void theForwardsAreOnlyForOthers() {
        noClasses()
                .that()
                .areNotAnnotatedWith(Deprecated.class)
                .should()
                .callCodeUnitWhere(target(annotatedWith(Deprecated.class)))
                .check(NOUGHTS);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.noughts.(**)").should().beFreeOfCycles().check(NOUGHTS);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(NOUGHTS).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static List<String> records(Class<?> type) {
        return NOUGHTS.stream()
                .filter(found -> found.isRecord() && found.isAssignableTo(type))
                .map(JavaClass::getName)
                .toList();
    }

    private static Stream<String> payloadsOf(Class<? extends Annotation> handler) {
        return NOUGHTS.stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.isAnnotatedWith(handler))
                .map(method -> method.getRawParameterTypes().get(0).getName());
    }

    private static Stream<String> callers(Class<?> owner, String method) {
        return NOUGHTS.get(owner).getMethodCallsToSelf().stream()
                .filter(call -> call.getName().equals(method))
                .map(call -> call.getOriginOwner().getSimpleName())
                .distinct();
    }
}
