package org.queensjudge.internal.engine.junit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.queensjudge.internal.engine.cases.VerdictRules;
import org.queensjudge.internal.engine.junit.TestList.ListedTest;
import org.queensjudge.internal.engine.run.Invocation;
import org.queensjudge.internal.engine.run.ProgramRunner;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.worker.junit.StepReport.Field;
import org.queensjudge.internal.worker.junit.TestEvent;

/**
 * Runs one test class to its end, step by step. If a test ends the worker, a new worker goes on with the other tests.
 * The first result of each test counts.
 */
final class ClassRun {
    /** Set-up code gets this much more time than a test, since JUnit also finds and loads the tests then. */
    private static final Duration MORE_FOR_SET_UP = Duration.ofSeconds(2);

    /** What is to happen after a step. */
    private enum Next {
        STEP,
        NEW_WORKER,
        END
    }

    /** What a class run needs from its submission. */
    interface Context {
        ProgramRunner runner();

        TestFailures failures();

        Limits limits();

        /** Counts a test that ended its worker, and returns whether the others may still run. */
        boolean mayRestart();

        /** Whether the tests have together used so much time that no more may run. */
        boolean isOutOfTime();
    }

    /** A failure outside any test, such as in a set-up method, of the class that has this binary name. */
    record ClassFailure(String className, Failure failure) {}

    private final Context context;
    private final String className;
    private final List<ListedTest> listed;
    private final Set<String> skipped;
    private final Map<String, MethodRun> runs = new LinkedHashMap<>();
    private final List<ClassFailure> classFailures = new ArrayList<>();
    private final Set<String> found = new LinkedHashSet<>();
    private final Set<String> inDoubt = new HashSet<>();
    private final Set<String> triedWithoutThreads = new HashSet<>();
    private final Map<String, Integer> timesDisturbed = new HashMap<>();
    private final Set<String> repeatedThoughFinished = new HashSet<>();
    private boolean gaveUp;

    /**
     * Runs the class.
     *
     * @param listed the tests to expect, or none if this is the run that lists them
     * @param skipped the keys of tests that are not to run
     * @param ordered whether tests may depend on earlier ones, which a new worker then has to run again
     */
    ClassRun(Context context, String className, List<ListedTest> listed, Set<String> skipped, boolean ordered) {
        this.context = context;
        this.className = className;
        this.listed = listed;
        this.skipped = new HashSet<>(skipped);
        if (ordered) {
            listed.forEach(test -> repeatedThoughFinished.add(test.key()));
        }
        while (runInOneWorker() == Next.NEW_WORKER) {
            context.runner().stopWorker();
        }
    }

    private Next runInOneWorker() {
        RunPosition position = new RunPosition(className);
        Next next = record(new TestStep(context.runner().run(at(position, firstRequest()))), position);
        while (next == Next.STEP) {
            if (context.isOutOfTime()) {
                context.runner().stopWorker();
                gaveUp = true;
                return Next.END;
            }
            int disturbed = timesDisturbed.getOrDefault(position.place(), 0);
            next = context.runner()
                    .goOn(at(position, TestProgram.next(limitsAt(position))), disturbed + 1)
                    .map(result -> record(new TestStep(result), position))
                    .orElseGet(() -> afterDisturbance(position));
        }
        return next;
    }

    private Invocation firstRequest() {
        Set<String> notNow = new HashSet<>(skipped);
        listed.stream()
                .filter(test -> isFinished(test) && !repeatedThoughFinished.contains(test.key()))
                .forEach(test -> notNow.add(test.key()));
        Set<String> engines =
                listed.stream().flatMap(test -> test.engines().stream()).collect(Collectors.toSet());
        return TestProgram.start(className, engines, notNow, limitsOfSetUp());
    }

    /** A step that a busy machine may have spoilt is repeated with no other work beside it. */
    private Invocation at(RunPosition position, Invocation request) {
        return inDoubt.contains(position.place()) || timesDisturbed.containsKey(position.place())
                ? request.quietly()
                : request;
    }

    private Limits limitsAt(RunPosition position) {
        return position.test().isPresent() ? context.limits() : limitsOfSetUp();
    }

    private Limits limitsOfSetUp() {
        return new Limits(
                context.limits().time().plus(MORE_FOR_SET_UP), context.limits().heapBytes());
    }

    /** Records the step that the worker has just made from this position, and moves the position on. */
    private Next record(TestStep step, RunPosition position) {
        // A test that failed by itself gets no second run, in which a submission could try another answer.
        Optional<Failure> overLimit = step.number(Field.FAILED) > 0
                ? Optional.empty()
                : context.failures().onLimits(step, limitsAt(position));
        if (overLimit.isPresent() && !runs.containsKey(position.place()) && isWorthAnotherRun(step, position)) {
            return repeat(position);
        }
        Optional<Failure> failure = overLimit.or(() -> context.failures().onResult(step));
        // A step with no report has ended its worker, as one that timed out has.
        TestEvent event = step.event().orElse(TestEvent.TIMED_OUT);
        Next next = position.test().isPresent()
                ? recordTest(step, event, position, failure)
                : recordOutsideTests(step, event, position.place(), failure);
        position.advance(step, event);
        return next;
    }

    private Next recordTest(TestStep step, TestEvent event, RunPosition position, Optional<Failure> failure) {
        boolean hasEnded = event == TestEvent.TEST_ENDS;
        MethodRun run = new MethodRun(
                position.test().orElseThrow(),
                step,
                hasEnded ? failure : Optional.of(failure.orElseGet(() -> TestFailures.aborted(""))),
                inDoubt.contains(position.place()));
        runs.putIfAbsent(position.place(), run);
        return hasEnded ? Next.STEP : goOnWithout(List.of(run.key()));
    }

    private Next recordOutsideTests(TestStep step, TestEvent event, String inClass, Optional<Failure> failure) {
        if (failure.isPresent()) {
            classFailures.add(new ClassFailure(inClass, failure.get()));
        } else if (step.has(Field.ABORTED) && !listed.isEmpty()) {
            classFailures.add(new ClassFailure(inClass, TestFailures.aborted(step.text(Field.ABORT_REASON))));
        }
        if (event == TestEvent.TIMED_OUT) {
            return goOnWithout(testsIn(inClass).map(ListedTest::key).toList());
        }
        found.addAll(step.texts(Field.FOUND));
        return event == TestEvent.RUN_ENDS ? Next.END : Next.STEP;
    }

    /** A limit may be exceeded because of a busy machine, or of threads that an earlier test left. Each is ruled out once. */
    private boolean isWorthAnotherRun(TestStep step, RunPosition position) {
        boolean hasEndedWorker = step.event().orElse(TestEvent.TIMED_OUT) == TestEvent.TIMED_OUT;
        boolean closeToALimit =
                VerdictRules.isInDoubt(step.run(), limitsAt(position)) || (step.has(Field.TIMEOUT) && !hasEndedWorker);
        if (closeToALimit && inDoubt.add(position.place())) {
            return true;
        }
        if (position.test().isPresent()) {
            return position.test().get().number(Field.THREADS_LEFT) > 0 && triedWithoutThreads.add(position.place());
        }
        // Nothing tells whether threads were left here, and the failure would cost all remaining tests of the class.
        return hasEndedWorker
                && !closeToALimit
                && triedWithoutThreads.add(position.place() + " after " + runs.size())
                && context.mayRestart();
    }

    private Next afterDisturbance(RunPosition position) {
        timesDisturbed.merge(position.place(), 1, Integer::sum);
        return repeat(position);
    }

    private Next repeat(RunPosition position) {
        // JUnit reaches the code after a class's tests only if it has one of them to run.
        if (position.test().isEmpty() && testsIn(position.place()).noneMatch(this::isLeft)) {
            repeatedThoughFinished.addAll(testsToRepeatIn(position.place()));
        }
        return Next.NEW_WORKER;
    }

    /** A test that left a thread running would leave it again, so in that case only the last test is repeated. */
    private List<String> testsToRepeatIn(String binaryName) {
        Set<String> keys = testsIn(binaryName).map(ListedTest::key).collect(Collectors.toSet());
        List<MethodRun> done =
                runs.values().stream().filter(run -> keys.contains(run.key())).toList();
        boolean threadsWereLeft = done.stream().anyMatch(run -> run.start().number(Field.THREADS_LEFT) > 0);
        return threadsWereLeft ? List.of(done.get(done.size() - 1).key()) : List.copyOf(keys);
    }

    /** Ends a worker that cannot go on. A new one takes over if it has tests to run, and can avoid those at fault. */
    private Next goOnWithout(List<String> keys) {
        context.runner().stopWorker();
        gaveUp = !context.mayRestart();
        // A runner that cannot skip a test would end every new worker in the same place.
        boolean avoidsTheCause = skipped.addAll(keys);
        return avoidsTheCause && !gaveUp && (listed.isEmpty() || listed.stream().anyMatch(this::isLeft))
                ? Next.NEW_WORKER
                : Next.END;
    }

    private Stream<ListedTest> testsIn(String binaryName) {
        return listed.stream().filter(test -> test.isIn(binaryName));
    }

    private boolean isLeft(ListedTest test) {
        return !skipped.contains(test.key()) && !isFinished(test);
    }

    boolean isFinished(ListedTest test) {
        return runsOf(test.key()).size() >= test.runs();
    }

    List<MethodRun> runsOf(String key) {
        return runs.values().stream().filter(run -> run.key().equals(key)).toList();
    }

    Collection<MethodRun> runs() {
        return runs.values();
    }

    List<ClassFailure> classFailures() {
        return classFailures;
    }

    /** The keys of all tests that JUnit found, with those that it skipped. */
    Set<String> found() {
        return found;
    }

    /** Whether tests were left unrun because too many had ended their workers. */
    boolean gaveUp() {
        return gaveUp;
    }
}
