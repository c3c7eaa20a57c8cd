package org.queensjudge.internal.engine.junit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.queensjudge.internal.compile.junit.CompiledTests;
import org.queensjudge.internal.compile.junit.TestCompileError;
import org.queensjudge.internal.compile.source.SourceText;
import org.queensjudge.internal.engine.cases.VerdictRules;
import org.queensjudge.internal.engine.run.CallOutcome;
import org.queensjudge.internal.engine.run.Trace;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.text.Phrases;
import org.queensjudge.internal.process.KillReason;
import org.queensjudge.internal.worker.FixedLimits;
import org.queensjudge.internal.worker.FrameKind;
import org.queensjudge.internal.worker.junit.StepReport;
import org.queensjudge.internal.worker.junit.StepReport.Field;
import org.queensjudge.internal.worker.junit.TestEvent;

/** Turns what a worker reported about a test into a failure that a beginner can use. */
final class TestFailures {
    private static final int MAX_STATEMENT_LINES = 6;

    private final CompiledTests compiled;
    private final Map<String, String> testSources;
    private final VerdictRules rules;

    /** Why each class could not be initialised. Later tests learn only that it could not. */
    private final Map<String, Failure> uninitialised = new HashMap<>();

    TestFailures(CompiledTests compiled, Map<String, String> testSources, Map<String, String> ownSources) {
        this.compiled = compiled;
        this.testSources = testSources;
        Map<String, String> all = new HashMap<>(ownSources);
        testSources.forEach((path, text) -> all.put("tests/" + path, text));
        rules = new VerdictRules(all);
    }

    static Failure doesNotCompile(TestCompileError error) {
        return Failure.of(Failure.Kind.COMPILATION, Explanation.of(error.summary(), error.detail()));
    }

    /** Why a step failed by passing a limit of the judge or a time-out of the tests, or by ending the worker. */
    Optional<Failure> onLimits(TestStep step, Limits limits) {
        if (step.run().outcome() instanceof CallOutcome.Overran overran && overran.overrun() == KillReason.THREADS) {
            return Optional.of(Failure.of(
                    Failure.Kind.THREADS,
                    Explanation.of("had too many threads at once; the limit is " + FixedLimits.THREADS_IN_TESTS)));
        }
        return rules.onLimits(step.run(), limits, 0)
                .map(failure ->
                        withTestLine(failure, step.run().whereabouts().stream().toList()))
                .or(() -> step.has(Field.TIMEOUT) ? Optional.of(timedOut(step)) : Optional.empty());
    }

    private Failure timedOut(TestStep step) {
        Failure failure = new Failure(
                Failure.Kind.CPU_TIME,
                "ran out of time",
                Explanation.of("took longer than the test's own time-out of "
                        + Phrases.number(step.number(Field.TIMEOUT)) + " ms"));
        List<Trace> where =
                step.event().equals(Optional.of(TestEvent.TIMED_OUT)) ? step.trace(StepReport.THROWN_TRACE) : List.of();
        return where.isEmpty() ? failure : withTestLine(rules.located(failure, where.get(0)), where);
    }

    /** Why the test or class that this step ends has failed, if it has. */
    Optional<Failure> onResult(TestStep step) {
        List<Trace> stop = step.trace(StepReport.STOP_TRACE);
        List<Trace> chain = !stop.isEmpty() ? stop : step.trace(StepReport.THROWN_TRACE);
        if (chain.isEmpty()) {
            return step.number(Field.FAILED) == 0
                    ? Optional.empty()
                    : Optional.of(Failure.of(Failure.Kind.EXCEPTION, Explanation.of("the test failed")));
        }
        Failure failure = !stop.isEmpty()
                ? stopped(step.text(Field.STOP), stop)
                : earlierCause(chain.get(0)).orElseGet(() -> thrown(step, chain));
        chain.stream()
                .flatMap(trace -> trace.frames().stream())
                .filter(frame -> frame.getMethodName().equals("<clinit>"))
                .forEach(frame -> uninitialised.putIfAbsent(frame.getClassName(), failure));
        return Optional.of(withInvocation(failure, step));
    }

    private Optional<Failure> earlierCause(Trace thrown) {
        return thrown.className().equals(NoClassDefFoundError.class.getName())
                ? Optional.ofNullable(uninitialised.get(StringUtils.substringAfterLast(thrown.message(), " ")))
                : Optional.empty();
    }

    private Failure stopped(String why, List<Trace> where) {
        if (StringUtils.isNumeric(why)) {
            return doesNotCompile(compiled.errors().get(Integer.parseInt(why)));
        }
        FrameKind kind = FrameKind.valueOf(why);
        return withTestLine(
                kind == FrameKind.EXITED
                        ? rules.exited(where.get(0))
                        : rules.restricted(where.get(0), kind == FrameKind.FORBIDDEN),
                where);
    }

    private Failure thrown(TestStep step, List<Trace> chain) {
        Trace top = chain.get(0);
        if (!top.classNames().contains(AssertionError.class.getName())) {
            boolean inTest = !top.frames().isEmpty() && isTest(top.frames().get(0));
            return rules.withThreadFailure(
                    withTestLine(rules.thrown(inTest ? "the test threw " : "threw ", chain), chain), step.run());
        }
        Explanation why =
                AssertionMessage.explain(step.text(Field.THROWN), text(step, Field.EXPECTED), text(step, Field.ACTUAL));
        // An assertion can fail because of the submission's exception, or be an assert statement of the submission.
        Optional<Trace> own = chain.stream()
                .filter(trace ->
                        !trace.frames().isEmpty() && !isTest(trace.frames().get(0)))
                .findFirst();
        if (own.isPresent()) {
            Explanation cause =
                    rules.thrown("Your code threw ", List.of(own.get())).explanation();
            why = why.adding(cause.summary() + "\n" + cause.detail());
        }
        return rules.withThreadFailure(
                Failure.of(Failure.Kind.WRONG_RESULT, why.adding(testLine(List.of(top)))), step.run());
    }

    private static Optional<String> text(TestStep step, Field field) {
        return step.has(field) ? Optional.of(step.text(field)) : Optional.empty();
    }

    private static Failure withInvocation(Failure failure, TestStep step) {
        if (!step.has(Field.INVOCATION)) {
            return failure;
        }
        Explanation why = failure.explanation();
        long failed = step.number(Field.FAILED);
        return new Failure(
                failure.kind(),
                failure.gist(),
                Explanation.of(
                                "for \"" + StringUtils.abbreviate(step.text(Field.INVOCATION), 120) + "\": "
                                        + why.summary(),
                                why.detail())
                        .adding(failed + " of its " + Phrases.count(failed + step.number(Field.PASSED), "invocation")
                                + " failed."));
    }

    /** Adds the test's line, unless the explanation already starts from it. */
    private Failure withTestLine(Failure failure, List<Trace> chain) {
        boolean shown = chain.isEmpty()
                || chain.get(0).frames().isEmpty()
                || isTest(chain.get(0).frames().get(0));
        return shown
                ? failure
                : new Failure(
                        failure.kind(), failure.gist(), failure.explanation().adding(testLine(chain)));
    }

    private boolean isTest(StackTraceElement frame) {
        return compiled.tests().containsKey(frame.getClassName());
    }

    /** Quotes the statement in the test method, which is the outermost frame of the tests, and not the one in a helper. */
    private String testLine(List<Trace> chain) {
        List<StackTraceElement> frames = chain.get(0).frames().stream()
                .filter(frame -> isTest(frame) && frame.getLineNumber() > 0)
                .toList();
        if (frames.isEmpty()) {
            return "";
        }
        StackTraceElement outermost = frames.get(frames.size() - 1);
        // A lambda in that method is the more exact place.
        StackTraceElement frame = frames.stream()
                .filter(one -> one.getMethodName().startsWith("lambda$" + outermost.getMethodName() + "$"))
                .findFirst()
                .orElse(outermost);
        return "The test was at " + frame.getFileName() + ":" + frame.getLineNumber()
                + testSources.entrySet().stream()
                        .filter(source -> source.getKey().endsWith("/" + frame.getFileName())
                                && new SourceText("", source.getValue())
                                        .classNames()
                                        .contains(StringUtils.substringBefore(frame.getClassName(), '$')))
                        .findFirst()
                        .map(source -> statement(source.getValue().lines().toList(), frame.getLineNumber() - 1))
                        .orElse("");
    }

    private static String statement(List<String> lines, int at) {
        int first = Math.min(at, lines.size() - 1);
        int last = first;
        while (first > 0 && at - first < MAX_STATEMENT_LINES / 2 && !endsStatement(lines.get(first - 1))) {
            first--;
        }
        while (last < lines.size() - 1 && last - first < MAX_STATEMENT_LINES - 1 && !endsStatement(lines.get(last))) {
            last++;
        }
        List<String> shown = String.join("\n", lines.subList(first, last + 1))
                .stripIndent()
                .lines()
                .toList();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < shown.size(); i++) {
            text.append('\n').append(first + i + 1).append(" | ").append(StringUtils.abbreviate(shown.get(i), 160));
        }
        return text.toString();
    }

    private static boolean endsStatement(String line) {
        String code = line.strip();
        return code.isEmpty()
                || code.startsWith("//")
                || Strings.CS.endsWithAny(
                        StringUtils.substringBefore(code, " //").strip(), ";", "{", "}", "*/");
    }

    static Failure aborted(String reason) {
        return new Failure(
                Failure.Kind.WRONG_RESULT,
                "the test was aborted",
                Explanation.of(
                        "the test was skipped or aborted, which earns nothing; it runs to its end on a right solution",
                        StringUtils.abbreviate(reason, 600)));
    }

    static Failure tooFewConstants(long found, int needed) {
        return Failure.of(
                Failure.Kind.WRONG_RESULT,
                Explanation.of(
                        "the test runs for each constant of an enum; it needs " + needed + ", and found " + found));
    }

    static Failure falseEquals(List<String> classes) {
        return Failure.of(
                Failure.Kind.WRONG_RESULT,
                Explanation.of(
                        "the equals method of " + classes.get(0) + " returned true for a "
                                + classes.get(classes.size() - 1) + " that it is not equal to",
                        "If a.equals(b) is true, b.equals(a) must be true too."));
    }
}
