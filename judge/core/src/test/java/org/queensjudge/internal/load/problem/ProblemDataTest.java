package org.queensjudge.internal.load.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.io.DiskFiles;
import org.queensjudge.internal.jobs.authoring.FileTemplates;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.problem.StoredCase;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.value.Value;

class ProblemDataTest {
    private static final String CASE = "testdata/sum/sample/01.json";
    private static final String DEFINITION = "problems/sum/problem.json";

    @TempDir
    Path root;

    @BeforeEach
    void scaffold() {
        FileTemplates.problem(root, "sum");
    }

    private ProblemVersion load() {
        return new Workspace(root).problem("sum").version(null, null, null).validated();
    }

    private void edit(String file, String from, String to) {
        Fixtures.write(
                root.resolve(file), DiskFiles.readText(root.resolve(file)).replace(from, to));
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsChangeNothing() {
        List<TestCase> clean = Fixtures.cases(load());
        for (String file : List.of(CASE, DEFINITION)) {
            Fixtures.write(
                    root.resolve(file),
                    "\uFEFF" + DiskFiles.readText(root.resolve(file)).replace("\n", "\r\n") + "\r\n\r\n");
        }
        assertThat(Fixtures.cases(load())).isEqualTo(clean);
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
        assertThatThrownBy(this::load).isInstanceOf(BrokenProblem.class).hasMessageContaining(says);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                  | is empty
            {"input": {"numbers": [1]}, "expected":             | is not valid JSON
            {"input": {"numbers": [1]}, "expected": 1} 1        | more text after the end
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
                .isInstanceOf(BrokenProblem.class)
                .hasMessageContaining("01.json")
                .hasMessageContaining(says);
    }

    @Test
    void missingAndCorruptDataIsRefused() throws IOException {
        Files.move(root.resolve(CASE), root.resolve(CASE + ".gz"));
        assertThatThrownBy(this::load).isInstanceOf(BrokenProblem.class).hasMessageContaining("is corrupt");
        Files.delete(root.resolve(CASE + ".gz"));
        assertThatThrownBy(this::load).isInstanceOf(BrokenProblem.class).hasMessageContaining("Test data is missing");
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

    @Test
    void aVersionIsWhatWasHashedOrNothing() {
        String large = "testdata/sum/main/01.json";
        Fixtures.write(
                root.resolve(large), "{\"input\": {\"numbers\": [" + "0,".repeat(5000) + "1]}, \"expected\": 1}");
        ProblemVersion version = new Workspace(root).problem("sum").version(null, null, null);
        edit(CASE, "6", "7");
        edit(large, "1", "2");
        edit("problems/sum/Starter.java", "class", "changed");

        assertThat(version.problem().required(Problem.STARTER)).doesNotContain("changed");
        assertThat(version.cases().get(0).read().expected()).isEqualTo(new Value.Whole(6));
        assertThatThrownBy(version::validated).isInstanceOf(BrokenProblem.class).hasMessageContaining("has changed");
    }

    @Test
    void aBrokenProblemDoesNotHideTheOthers() {
        FileTemplates.problem(root, "other");
        edit("problems/other/problem.json", "format", "formt");
        List<BrokenProblem> broken = new ArrayList<>();
        assertThat(new Workspace(root).problems(broken::add))
                .extracting(folder -> folder.problem().id())
                .containsExactly("sum");
        assertThat(broken).singleElement().asString().contains("other");
    }

    @Test
    void aHiddenValueIsNotQuoted() {
        edit(DEFINITION, "\"points\": 10", "\"points\": 10, \"hidden\": true");
        edit(CASE, "[1,", "[738291738291,");
        assertThatThrownBy(this::load).hasMessageContaining("/input/numbers/0").hasMessageNotContaining("738291738291");
    }

    static Stream<Arguments> pastALimit() {
        return Stream.of(
                Arguments.of("1 MB", "{}", "{}" + " ".repeat(1 << 20)),
                Arguments.of("nesting depth", "{}", "[".repeat(10_000)),
                Arguments.of("32 levels", "int[]", "int" + "[]".repeat(10_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pastALimit")
    void aDefinitionPastALimitIsRefusedByName(String says, String from, String to) {
        edit(DEFINITION, from, to);
        assertThatThrownBy(this::load).isInstanceOf(BrokenProblem.class).hasMessageContainingAll("problem.json", says);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            main/01           | main/01
            numbers=[1, 2, 3] | sample/01
            sample, main/01   | sample/01 main/01
            sample, main      | sample/01 main/01
            """)
    void casesArePickedByIdByNameOrByGroup(String typed, String ids) {
        assertThat(new Workspace(root).problem("sum").version(typed, null, null).cases())
                .extracting(StoredCase::id)
                .containsExactly(ids.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "int[]"          | "Node"                                     | at /method/parameters/0/type: say which Node
            "int[]"          | "int?"                                     | "int?" is not supported
            "returns": "int" | "returns": "void"                          | name the parameter that it changes
            "returns": "int" | "returns": "int", "changes": "number"      | at /method/changes: there is no parameter "number"; did you mean numbers
            "returns": "int" | "returns": "int", "prefix": true           | a prefix needs
            "returns": "int" | "returns": "int", "nodeOf": "numbers"      | nodeOf needs nodes
            "compare": {}    | "forbid": ["java.util.Arrays#srot"]        | at /forbid/0: the JDK has no
            "compare": {}    | "class": {}                                | either a "method" or a "class"
            """)
    void aContractThatDoesNotFitIsNamedWithItsPlace(String from, String to, String says) {
        edit(DEFINITION, from, to);
        assertThatThrownBy(this::load).isInstanceOf(BrokenProblem.class).hasMessageContaining(says);
    }
}
