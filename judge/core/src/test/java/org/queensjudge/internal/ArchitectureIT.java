package org.queensjudge.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.queensjudge.internal.engine.cases.ExerciseGrader;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.run.WorkerProgram;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.CallExercise;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.Exercise;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.CaseResult;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.value.StoredBytes;
import org.queensjudge.internal.report.JsonReport;
import org.queensjudge.internal.report.ReportFormat;

class ArchitectureIT {
    private static final String ROOT = "org.queensjudge.internal.";

    /** A package may use only those before it. */
    private static final List<String> ORDER = List.of(StringUtils.split("""
            model.fault model.text model.value model.problem model.submission model.result model.standings
            io store report load.submission load.download worker worker.files worker.junit process compile compile.source load.statement load.problem compile.repair compile.hints compile.bytecode compile.junit compile.studenttests compile.service
            engine.sandbox engine.run engine.check engine.cases engine.calls engine.junit engine.studenttests engine.programs engine.grade
            jobs jobs.explore.inputs jobs.explore jobs.declarations jobs.authoring jobs.strengthen.bugs jobs.strengthen jobs.importing.starter jobs.importing jobs.importing.format jobs.importing.latex jobs.importing.kattis jobs.importing.project jobs.importing.folder jobs.compare jobs.copies jobs.marks jobs.batch
            """));

    private static final List<String> KINDS = Stream.of(Exercise.class, Contract.class)
            .flatMap(type -> Stream.of(type.getPermittedSubclasses()))
            .map(Class::getSimpleName)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.queensjudge.internal");

    @Test
    void everyPackageHasAPlace() {
        assertThat(CLASSES.stream()
                        .map(type -> type.getPackageName().replace(ROOT, ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @Test
    void noPackageLooksAhead() {
        for (int i = 0; i < ORDER.size() - 1; i++) {
            String[] later =
                    ORDER.stream().skip(i + 1L).map(name -> ROOT + name).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(ROOT + ORDER.get(i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    /** A test of an exercise's class would still compile after a kind is added, and would treat the new kind wrongly. */
    @Test
    void nothingTestsTheKindOfAnExerciseOrAContract() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getInstanceofChecks().stream())
                        .filter(check -> KINDS.contains(check.getRawType().getSimpleName())
                                && !check.getOwner().getOwner().equals(check.getRawType())))
                .isEmpty();
    }

    /** ArchUnit sees no casts, and no other module, so this reads the main sources of every module. */
    @Test
    void nothingCastsToAKindOrComparesOne() throws IOException {
        String kinds = "(" + String.join("|", KINDS) + ")";
        Pattern forbidden = Pattern.compile("\\(" + kinds + "\\)|instanceof " + kinds + "\\b|\\b" + kinds
                + "\\.class|\\b(Contract|CallPlan)\\.Kind\\.[A-Z_]+\\b(?!,)");
        for (String module : List.of("worker", "core", "junit", "cli", "server")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(forbidden
                                    .matcher(Files.readString(file))
                                    .results()
                                    .map(found -> found.group()))
                            .as("%s", file)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void sharedGradingCodeKnowsNoKind() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "engine.cases", ROOT + "engine.grade")
                .and()
                .doNotBelongToAnyOf(Judge.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(CallExercise.class, Contract.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage(ROOT + "engine.calls", ROOT + "engine.check")
                .check(CLASSES);
    }

    @Test
    void onlyAGraderOpensASubmission() {
        noClasses()
                .that()
                .areNotAssignableTo(ExerciseGrader.class)
                .should()
                .callMethod(Engine.Reservation.class, "handle", WorkerProgram.class)
                .check(CLASSES);
    }

    @Test
    void theModelDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "model..")
                .and()
                .doNotBelongToAnyOf(BadInput.class, StoredBytes.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "com.fasterxml..")
                .check(CLASSES);
    }

    @Test
    void onlyTheGradersRecordIsGivenAWholeGrade() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "report")
                .and()
                .doNotBelongToAnyOf(JsonReport.class, ReportFormat.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Grade.class, CaseResult.class, TestCase.class)
                .check(CLASSES);
    }

    /** Those that describe the JVM itself are read in two places. */
    @Test
    void nothingIsSetUpThroughSystemProperties() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + "process", ROOT + "engine.sandbox")
                .should()
                .callMethod(System.class, "getProperty", String.class)
                .check(CLASSES);
    }

    @Test
    void nothingDeserialisesOrRunsOnAReaperThread() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(java.io.ObjectInputStream.class)
                .orShould()
                .callMethod(Process.class, "onExit")
                .orShould()
                .callMethod(ProcessHandle.class, "onExit")
                .check(CLASSES);
    }
}
