package dev.noughts.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.time.Instant;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String KERNEL = "dev.noughts.kernel..";
    private static final JavaClasses NOUGHTS = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(
                    "dev.noughts.kernel",
                    "dev.noughts.log",
                    "dev.noughts.command",
                    "dev.noughts.query",
                    "dev.noughts.server");

    @Test
    void theTwoSidesNeverMeetAndTheLogKnowsNoGame() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("kernel")
                .definedBy(KERNEL)
                .layer("log")
                .definedBy("dev.noughts.log..")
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
                .whereLayer("command")
                .mayOnlyAccessLayers("kernel", "log")
                .whereLayer("query")
                .mayOnlyAccessLayers("kernel", "log")
                .check(NOUGHTS);
    }

    @Test
    void theRulesAndTheRatingsArePlainJava() {
        classes()
                .that()
                .resideInAnyPackage(KERNEL, "dev.noughts.query.rating")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(KERNEL, "dev.noughts.query.rating", "java..", "org.jspecify..")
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
                .belongToAnyOf(Clock.class, ThreadLocalRandom.class)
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
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.noughts.kernel.search", "dev.noughts.kernel.computer")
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
}
