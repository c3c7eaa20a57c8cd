package org.queensjudge.internal.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.problem.Selection;
import org.queensjudge.internal.problem.TestData;
import org.queensjudge.internal.problem.Workspace;

/** Verifies every problem in the checkout, on all its groups. */
class ProblemsIT {
    static List<String> ids() {
        return new Workspace(Fixtures.HOME).ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void verifies(String id) {
        List<Verification.Check> checks = new ArrayList<>();
        Verification.run(Fixtures.engine(), Selection.of(Fixtures.problem(id), "all", null, null), checks::add);
        checks.stream()
                .filter(check -> check.status() == Verification.Status.WARNING)
                .forEach(check -> System.out.println("warning: " + check.text()));
        assertThat(checks)
                .isNotEmpty()
                .filteredOn(check -> check.status() == Verification.Status.FAILED)
                .isEmpty();
    }

    @Test
    void aStudentsProjectHasNoHiddenCases(@TempDir Path root) {
        Templates.project(Fixtures.problem("queens-completion"), root);
        Selection all = Selection.of(new Workspace(root).problem(null), "all", null, null);
        assertThat(TestData.load(all).cases()).hasSize(13);
        assertThat(root.resolve("testdata/queens-completion/hidden")).doesNotExist();
    }

    @Test
    void theSeededCasesAreWhatTheGeneratorMakes() {
        assertThat(new Generation(Fixtures.engine(), Fixtures.problem("queens-completion"))
                        .run(false)
                        .values())
                .containsOnly(Generation.Change.UNCHANGED);
    }
}
