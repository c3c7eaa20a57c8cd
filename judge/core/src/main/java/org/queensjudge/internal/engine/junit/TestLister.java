package org.queensjudge.internal.engine.junit;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.queensjudge.internal.compile.CompileResult;
import org.queensjudge.internal.compile.junit.CompiledTests;
import org.queensjudge.internal.compile.junit.TestClasses;
import org.queensjudge.internal.engine.junit.TestList.ListedTest;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.run.ProgramRunner;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.problem.CodeRules;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.TestGroup;
import org.queensjudge.internal.model.text.Phrases;
import org.queensjudge.internal.worker.junit.StepReport.Field;

/** Lists a group's tests by compiling them against the reference and running them. */
record TestLister(Engine engine, TestProject project, String versionDigest, TestGroup group) {
    /** The list must not depend on the machine's speed. Grading the reference shows whether it keeps to the limits. */
    private static final int TIME_FACTOR = 5;

    TestList list() {
        Limits limits = new Limits(
                group.limits().time().multipliedBy(TIME_FACTOR), group.limits().heapBytes());
        try (Engine.Reservation reservation = engine.admit(List.of(limits), project.worker(limits.heapBytes()))) {
            CompileResult.Built reference = compileReference();
            CompiledTests compiled = engine.compile(project.testsRequest(
                    versionDigest,
                    group,
                    Optional.empty(),
                    reference.program().classes(),
                    JUnitGrader.isGuarded(engine)));
            compiled.failure().ifPresent(error -> {
                throw broken("do not compile with the reference: " + error.summary());
            });
            TestProgram program = new TestProgram(project, reference.sources());
            program.switchTo(project.tests(group), compiled);
            try (ProgramRunner runner = JUnitGrader.open(reservation, program)) {
                return run(
                        new GroupRun(
                                runner,
                                limits,
                                project.tests(group),
                                compiled,
                                reference.sources(),
                                new RestartLimit(/* applies= */ true)),
                        compiled);
            }
        }
    }

    private CompileResult.Built compileReference() {
        CompileResult result = engine.compile(project.classesRequest(
                project.exercise().reference().read(), Optional.empty(), CodeRules.NONE, /* strict= */ false));
        if (result instanceof CompileResult.Failed failed) {
            throw new BrokenProblem("The reference of " + project.problem().id() + " does not compile: "
                    + failed.summary() + ". It can use only the JDK and the given classes.");
        }
        return (CompileResult.Built) result;
    }

    private TestList run(GroupRun run, CompiledTests compiled) {
        List<ListedTest> tests = new ArrayList<>();
        Set<String> seen = new LinkedHashSet<>();
        Set<String> overEnums = TestClasses.methodsOverEnums(compiled.tests().values());
        for (String className : candidates(compiled)) {
            // A suite and its members are both candidates, so a test that has run once is skipped.
            ClassRun classRun = run.explore(className, seen);
            if (classRun.gaveUp()) {
                throw broken("run out of time or memory on the reference more than " + RestartLimit.MOST + " times");
            }
            classRun.classFailures().stream().findFirst().ifPresent(outside -> {
                throw broken("fail on the reference outside any test method of " + outside.className() + ": "
                        + outside.failure().explanation().summary());
            });
            classRun.runs().stream()
                    .map(MethodRun::key)
                    .distinct()
                    .filter(seen::add)
                    .forEach(key -> listed(key, className, classRun.runsOf(key), overEnums)
                            .ifPresent(tests::add));
            seen.addAll(classRun.found());
        }
        tests.forEach(test -> seen.remove(test.key()));
        if (tests.size() < group.leastCases()) {
            throw broken(
                    "have " + Phrases.count(tests.size(), "test") + " that run, and need at least " + group.leastCases()
                            + (seen.isEmpty()
                                    ? ""
                                    : "; " + seen.size()
                                            + " more are disabled or skipped, and \"runDisabled\" runs the disabled ones"));
        }
        return new TestList(compiled.outline().orElseThrow(), tests, List.copyOf(seen));
    }

    /** The group's own classes that JUnit can be asked to run by themselves, with each before the classes inside it. */
    private List<String> candidates(CompiledTests compiled) {
        List<String> names = new ArrayList<>();
        new TreeMap<>(compiled.tests()).forEach((name, bytes) -> {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
            if (TestClasses.canRunAlone(node)
                    && project.tests(group).ownClasses().contains(StringUtils.substringBefore(name, '$'))) {
                names.add(name);
            }
        });
        return names;
    }

    private static Optional<ListedTest> listed(
            String key, String selectedClass, List<MethodRun> runs, Set<String> overEnums) {
        List<TestStep> ends = runs.stream().map(MethodRun::end).toList();
        int passed =
                (int) ends.stream().mapToLong(end -> end.number(Field.PASSED)).sum();
        Set<String> aborted =
                ends.stream().flatMap(end -> end.texts(Field.ABORTED).stream()).collect(Collectors.toSet());
        TestStep start = runs.get(0).start();
        String name = start.text(Field.DISPLAY_NAME);
        String method = StringUtils.substringAfter(key, '#');
        return passed == 0
                        && !aborted.isEmpty()
                        && runs.stream().allMatch(run -> run.failure().isEmpty())
                ? Optional.empty()
                : Optional.of(new ListedTest(
                        key,
                        selectedClass,
                        runs.stream()
                                .map(run -> StringUtils.substringBetween(
                                        run.start().text(Field.UNIQUE_ID), "[engine:", "]"))
                                .collect(Collectors.toSet()),
                        // JUnit 4 adds the number of the first set of parameters.
                        name.startsWith(method + "[") ? method : name,
                        start.texts(Field.TAGS),
                        runs.size(),
                        // Other sources may rightly give fewer, such as one for each field of the submitted class.
                        overEnums.contains(method) ? passed : Math.min(passed, 1),
                        aborted,
                        ends.stream().anyMatch(end -> end.has(Field.FALSE_EQUALS))));
    }

    private BrokenProblem broken(String what) {
        return new BrokenProblem("The tests in group " + group.name() + " of "
                + project.problem().id() + " " + what + ".");
    }
}
