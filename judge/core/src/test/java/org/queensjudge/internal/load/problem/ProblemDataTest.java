package org.queensjudge.internal.load.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.io.Disk;
import org.queensjudge.internal.jobs.authoring.Templates;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.Selection;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.problem.TestData;

class ProblemDataTest {
    private static final String CASE = "testdata/sum/sample/01.json";
    private static final String DEFINITION = "problems/sum/problem.json";

    @TempDir
    Path root;

    @BeforeEach
    void scaffold() {
        Templates.problem(root, "sum");
    }

    private TestData load() {
        return TestData.load(Selection.of(new Workspace(root).problem(null), null, null, null));
    }

    private void edit(String file, String from, String to) {
        Fixtures.write(root.resolve(file), Disk.readText(root.resolve(file)).replace(from, to));
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        List<TestCase> clean = load().cases();
        for (String file : List.of(CASE, DEFINITION)) {
            Fixtures.write(
                    root.resolve(file),
                    "\uFEFF" + Disk.readText(root.resolve(file)).replace("\n", "\r\n") + "\r\n\r\n");
        }
        assertThat(load().cases()).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "points": 10        | "pionts": 10                  | problem.json:12 at /groups/0/pionts: unknown key "pionts"; did you mean points
            "format": 1         | "format": "1"                 | expected a number, found "1"
            "format": 1         | "format": NaN                 | Non-standard token 'NaN'.
            "format": 1         | "format": 1 // one            | maybe a (non-standard) comment.
            "format": 1         | "format": 2                   | use a newer judge
            "int[]"             | "List<int>"                   | at /method/parameters/0/type: "List<int>" is not supported
            "2s"                | "2"                           | at /groups/0/timeLimit: the time limit "2"
            "compare": {}       | "compare": {"checker": true}  | there is no Checker.java
            "compare": {}       | "compare": {"unordered": [1]} | has no order to ignore
            "compare": {}       | "compare": {"tolerance": 0.1} | for a result of doubles
            "name": "main"      | "name": "sample"              | two groups are named sample
            "points": 90        | "points": 90, "cases": 2      | has 1 case file and needs at least 2
            """)
    void aMistakeInTheDefinitionIsNamedWithItsPlace(String from, String to, String says) {
        edit(DEFINITION, from, to);
        assertThatThrownBy(this::load).isInstanceOf(BadInput.class).hasMessageContaining(says);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                  | is empty
            {"input": {"numbers": [1]}, "expected":             | is not valid JSON
            {"input": {"numbers": [1]}, "expected": 1} 1        | remove what follows
            {"input": {"numbers": [1]}}                         | has no "expected"
            {"input": {"numbers": [1]}, "expected": null}       | at /expected: expected a value of type int, found null
            {"input": {"numbers": [1, "2"]}, "expected": 3}     | at /input/numbers/1: expected a value of type int, found "2"
            {"input": {"numbers": [3000000000]}, "expected": 3} | found 3000000000
            {"input": {"number": [1]}, "expected": 1}           | did you mean numbers
            {"input": {}, "expected": 1}                        | add the parameter "numbers"
            """)
    void aMistakeInACaseIsNamedWithItsPlace(String content, String says) {
        Fixtures.write(root.resolve(CASE), content);
        assertThatThrownBy(this::load)
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("01.json")
                .hasMessageContaining(says);
    }

    @Test
    void missingAndCorruptDataIsRefused() throws IOException {
        Files.move(root.resolve(CASE), root.resolve(CASE + ".gz"));
        assertThatThrownBy(this::load).isInstanceOf(BadInput.class).hasMessageContaining("is corrupt");
        Files.delete(root.resolve(CASE + ".gz"));
        assertThatThrownBy(this::load).isInstanceOf(BadInput.class).hasMessageContaining("Test data is missing");
    }

    @Test
    void theDigestFollowsTheData() {
        String before = load().sha256();
        edit(CASE, "6", "7");
        assertThat(load().sha256()).isNotEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0s", "-1s", "249ms", "fast", "2", "1e3ms", "99999999999s"})
    void nonsensicalLimitsAreRefused(String limit) {
        assertThatThrownBy(() -> Limits.parseTime(limit)).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> Limits.parseMemory(limit.replace("ms", "x"))).isInstanceOf(BadInput.class);
    }
}
