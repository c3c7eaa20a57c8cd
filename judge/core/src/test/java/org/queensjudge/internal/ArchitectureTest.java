package org.queensjudge.internal;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> STAGES =
            List.of("load.submission", "compile", "engine.run", "engine.check", "engine.grade", "report");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.queensjudge");

    @Test
    void noStageLooksAhead() {
        for (int i = 0; i < STAGES.size() - 1; i++) {
            String[] later = STAGES.stream()
                    .skip(i + 1L)
                    .map(stage -> "..internal." + stage + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("..internal." + STAGES.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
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
