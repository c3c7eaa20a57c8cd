package org.queensjudge.internal.engine.junit;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.queensjudge.internal.compile.junit.CompiledTests;
import org.queensjudge.internal.compile.junit.TestCompileError;
import org.queensjudge.internal.engine.cases.CaseOutcome;
import org.queensjudge.internal.engine.junit.TestList.ListedTest;
import org.queensjudge.internal.engine.run.ProgramRunner;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.worker.junit.StepReport.Field;

/** Runs one group's tests on one submission, a class at a time, and gives each test its outcome. */
final class GroupRun implements ClassRun.Context {

    private final ProgramRunner runner;
    private final Limits limits;
    private final CompiledTests compiled;
    private final TestFailures failures;
    private final RestartLimit restarts;
    private final GroupTests tests;
    private final Map<String, ClassRun> classes = new HashMap<>();

    GroupRun(
            ProgramRunner runner,
            Limits limits,
            GroupTests tests,
            CompiledTests compiled,
            Map<String, String> sources,
            RestartLimit restarts) {
        this.runner = runner;
        this.limits = limits;
        this.compiled = compiled;
        this.restarts = restarts;
        failures = new TestFailures(compiled, tests.sources(), sources);
        this.tests = tests;
    }

    @Override
    public ProgramRunner runner() {
        return runner;
    }

    @Override
    public TestFailures failures() {
        return failures;
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public boolean mayRestart() {
        return restarts.take();
    }

    /** The instructor wrote the tests, so the limit on each is enough. */
    @Override
    public boolean isOutOfTime() {
        return false;
    }

    /** Runs a class whose tests are not known yet. */
    ClassRun explore(String className, Set<String> skipped) {
        return new ClassRun(this, className, List.of(), skipped, tests.isOrdered(className));
    }

    /**
     * Returns the outcome of a test. The first test of a class runs the whole class.
     *
     * @param wanted the group's tests that are being graded; its other tests are skipped
     */
    CaseOutcome outcomeOf(ListedTest test, Collection<ListedTest> wanted, TestList list) {
        Optional<TestCompileError> error = compiled.failure()
                .or(() -> errorOf(test.key()))
                .or(() -> errorOf(test.className()))
                .or(() -> errorOf(test.selectedClass()));
        if (error.isPresent()) {
            return CaseOutcome.notRun(TestFailures.doesNotCompile(error.get()));
        }
        if (!classes.containsKey(test.selectedClass()) && restarts.isUsedUp()) {
            return CaseOutcome.notRun(restarts.failure());
        }
        List<ListedTest> ofClass = wanted.stream()
                .filter(one -> one.selectedClass().equals(test.selectedClass()))
                .toList();
        ClassRun run = classes.computeIfAbsent(test.selectedClass(), name -> {
            boolean ordered = tests.isOrdered(name);
            // A test that the reference aborts may prepare the next one, as it does under plain JUnit.
            Set<String> skipped = new HashSet<>(ordered ? List.of() : list.leftOut());
            list.tests().stream().filter(one -> !ofClass.contains(one)).forEach(one -> skipped.add(one.key()));
            return new ClassRun(this, name, ofClass, skipped, ordered);
        });
        List<MethodRun> runs = run.runsOf(test.key());
        return new CaseOutcome(
                runs.stream()
                        .flatMap(one -> one.failure().stream())
                        .findFirst()
                        .or(() -> ofItsClass(test, run, ofClass))
                        .or(() -> unlikeTheReference(test, runs)),
                runs.stream().mapToDouble(one -> one.end().run().millis()).sum(),
                runs.stream().mapToLong(one -> one.end().run().cpuNanos()).max().orElse(0),
                runs.stream()
                        .map(one -> one.end().run().output())
                        .filter(text -> !text.isEmpty())
                        .findFirst()
                        .orElse(""),
                runs.stream().anyMatch(MethodRun::wasRerun));
    }

    private Optional<TestCompileError> errorOf(String key) {
        return Optional.ofNullable(compiled.removed().get(key)).map(compiled.errors()::get);
    }

    /** A failure outside the tests costs those that it kept from running. If it came after all of them, it costs the last. */
    private Optional<Failure> ofItsClass(ListedTest test, ClassRun run, List<ListedTest> ofClass) {
        for (ClassRun.ClassFailure outside : run.classFailures()) {
            List<ListedTest> within = ofClass.stream()
                    .filter(one -> one.isIn(outside.className()))
                    .toList();
            if (within.contains(test)
                    && (!run.isFinished(test)
                            || (within.stream().allMatch(run::isFinished)
                                    && test.equals(within.get(within.size() - 1))))) {
                Failure failure = outside.failure();
                return Optional.of(new Failure(
                        failure.kind(),
                        failure.gist(),
                        failure.explanation()
                                .adding("This happened in code that runs " + (run.isFinished(test) ? "after" : "before")
                                        + " the tests of its class.")));
            }
        }
        if (run.gaveUp() && !run.isFinished(test)) {
            return Optional.of(restarts.failure());
        }
        Optional<Failure> removed = run.isFinished(test) ? Optional.empty() : removedFromSuperclass(test);
        return run.runsOf(test.key()).isEmpty() ? removed.or(() -> Optional.of(whyNotRun(run, ofClass))) : removed;
    }

    private Optional<Failure> removedFromSuperclass(ListedTest test) {
        return compiled.removed().keySet().stream()
                .filter(key -> key.endsWith("#" + test.methodName()))
                .findFirst()
                .flatMap(this::errorOf)
                .map(TestFailures::doesNotCompile);
    }

    /** JUnit 4 reports a class that it refuses as a test. */
    private static Failure whyNotRun(ClassRun run, List<ListedTest> ofClass) {
        return run.runs().stream()
                .filter(one -> ofClass.stream().noneMatch(listed -> listed.key().equals(one.key())))
                .flatMap(one -> one.failure().stream())
                .findFirst()
                .orElseGet(() -> TestFailures.aborted(""));
    }

    /** Only success scores, but an invocation that the reference also aborts is not held against a submission. */
    private static Optional<Failure> unlikeTheReference(ListedTest test, List<MethodRun> runs) {
        for (TestStep end : runs.stream().map(MethodRun::end).toList()) {
            if (!test.aborted().containsAll(end.texts(Field.ABORTED))) {
                return Optional.of(TestFailures.aborted(end.text(Field.ABORT_REASON)));
            } else if (end.has(Field.FALSE_EQUALS) && !test.hasFalseEquals()) {
                return Optional.of(TestFailures.falseEquals(end.texts(Field.FALSE_EQUALS)));
            }
        }
        long passed =
                runs.stream().mapToLong(one -> one.end().number(Field.PASSED)).sum();
        if (passed >= test.leastInvocations()) {
            return Optional.empty();
        }
        return Optional.of(
                passed == 0
                        ? TestFailures.aborted("It had no invocation to run.")
                        : TestFailures.tooFewConstants(passed, test.leastInvocations()));
    }
}
