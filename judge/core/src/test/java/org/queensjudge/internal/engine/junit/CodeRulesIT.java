package org.queensjudge.internal.engine.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.queensjudge.internal.Fixtures;
import org.queensjudge.internal.compile.source.Javac;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.jobs.authoring.ProblemVerifier;
import org.queensjudge.internal.model.result.CompileErrorPosition;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.ReportAudience;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;

/** A problem's rules, from its {@code problem.json} to the verdict, for each kind of exercise. */
class CodeRulesIT {
    private static final String RECURSIVE = "class S { static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); } }";
    private static final String LOOP =
            "class S { static int sum(int n) { int s = 0;\nwhile (n > 0) s += n--; return s; } }";

    @TempDir
    Path root;

    private JUnitFixture calls(String keys) {
        return new JUnitFixture(root)
                .file(
                        "problems/p/problem.json",
                        ("{'format': 1, " + keys + ", 'groups': [{'name': 'main', 'points': 1, 'timeLimit': '10s'}],"
                                        + " 'method': {'name': 'sum', 'parameters': [{'name': 'n', 'type': 'int'}], 'returns': 'int'}}")
                                .replace('\'', '"'))
                .file("problems/p/statement.md", "Add the numbers up to n.")
                .file("problems/p/Starter.java", "class Solution { int sum(int n) { return -1; } }")
                .file("testdata/p/main/1.json", "{\"input\": {\"n\": 3}, \"expected\": 6}");
    }

    private static List<String> complaints(JUnitFixture problem) {
        List<ProblemVerifier.Check> checks = new ArrayList<>();
        new ProblemVerifier(
                        Fixtures.judge(),
                        problem.folder(),
                        problem.version().selection(),
                        ReportAudience.GRADER,
                        checks::add)
                .run();
        return checks.stream()
                .filter(check -> check.status() == ProblemVerifier.Status.FAILED)
                .map(ProblemVerifier.Check::text)
                .toList();
    }

    @Test
    void rulesHoldForSourcesClassFilesAndReferencesButNotForTheStarter() {
        JUnitFixture problem = calls(
                        "'require': ['no-loops', {'rule': 'recursion', 'methods': ['sum']}], 'repairs': false")
                .file("solutions/p/reference/Good.java", RECURSIVE)
                .file("solutions/p/reference/Loop.java", LOOP);
        Grade grade = problem.grade("S.java", LOOP);
        Fixtures.assertVerdict(grade, Verdict.RESTRICTED_API, "S.java:2: sum has a loop", "no-loops", "while (n > 0)");
        assertThat(grade.score()).isZero();
        assertThat(grade.failure().orElseThrow().places())
                .extracting(CompileErrorPosition::line)
                .containsExactly(2);
        byte[] classFile = new Javac(List.of())
                .compile(List.of(new SourceText("S.java", LOOP)))
                .classes()
                .get(0);
        Fixtures.assertVerdict(
                Fixtures.grade(
                        new Submission("S", "S", new TreeMap<>(Map.of("S.class", classFile)), Optional.empty()),
                        problem.version()),
                Verdict.RESTRICTED_API,
                "S.java:2: sum has a loop");
        Fixtures.assertVerdict(problem.grade("S.java", "My answer:\n" + RECURSIVE), Verdict.COMPILE_ERROR);
        assertThat(complaints(problem)).singleElement().asString().contains("reference/Loop.java", "no-loops");
        assertThat(problem.folder().problem().rules().markdown())
                .contains("- The method sum must use recursion", "repairs nothing");
    }

    @Test
    void onlyWhatTheTestsUseIsHeldToTheRules() {
        JUnitFixture problem = new JUnitFixture(root)
                .define(
                        "{}",
                        "'require': ['no-loops', {'rule': 'recursion', 'methods': ['S#sum']}], 'repairs': false, ",
                        "open")
                .reference("S", RECURSIVE)
                .test("open", "STest", "class STest { @Test void adds() { assertEquals(6, S.sum(3)); } }");
        String demo = "class Demo { public static void main(String[] a) { for (;;) S.sum(1); } }";
        Fixtures.assertVerdict(problem.grade("S.java", RECURSIVE, "Demo.java", demo), Verdict.ACCEPTED);
        Fixtures.assertVerdict(problem.grade("S.java", LOOP), Verdict.RESTRICTED_API, "S.java:2: sum has a loop");
        Fixtures.assertVerdict(problem.grade("S.java", "My answer:\n" + RECURSIVE), Verdict.COMPILE_ERROR);
    }

    @Test
    void aRuleDoesNotShowWhichWordsAHiddenTestHas() {
        JUnitFixture problem = new JUnitFixture(root)
                .define("{}", "'require': ['no-loops'], ", "hidden")
                .reference("S", RECURSIVE)
                .test(
                        "hidden",
                        "STest",
                        "class STest { @Test void adds() { assertEquals(6, S.sum(size(\"owl\"))); } int size(String s) { return s.length(); } }");
        String guesses = "class Guesses { void owl() { for (;;) {} } void size() { for (;;) {} } }";
        Fixtures.assertVerdict(problem.grade("S.java", RECURSIVE, "Guesses.java", guesses), Verdict.ACCEPTED);
    }

    @Test
    void aProgramIsHeldToTheRulesFromItsMainMethod() {
        JUnitFixture problem = new JUnitFixture(root)
                .file("problems/p/problem.json", """
        {"format": 1, "program": {}, "require": ["no-loops"], "groups": [{"name": "open", "points": 1}]}""")
                .file("testdata/p/open/1.in", "")
                .file("testdata/p/open/1.ans", "6");
        for (String parameters : List.of("String[] args", "")) {
            String main =
                    "class Main { public static void main(" + parameters + ") { System.out.println(S.sum(3)); } }";
            Fixtures.assertVerdict(
                    problem.grade("Main.java", main, "S.java", LOOP),
                    Verdict.RESTRICTED_API,
                    "S.java:2: sum has a loop");
        }
    }

    @Test
    void aMisspeltRuleOrMethodIsRefused() {
        assertThatThrownBy(() -> calls("'require': ['no-loop']").folder().problem())
                .hasMessageContainingAll("problem.json", "no rule \"no-loop\"", "did you mean no-loops");
        assertThatThrownBy(() -> calls("'require': [{'rule': 'recursion', 'methods': ['summ']}]")
                        .folder()
                        .problem())
                .hasMessageContainingAll("no method \"summ\"", "did you mean sum");
        assertThatThrownBy(() -> calls("'require': [{'rule': 'private-fields', 'methods': ['sum']}]")
                        .folder()
                        .problem())
                .hasMessageContainingAll("methods", "classes");
    }
}
