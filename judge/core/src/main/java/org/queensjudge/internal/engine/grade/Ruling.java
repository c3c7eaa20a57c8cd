package org.queensjudge.internal.engine.grade;

import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.run.Observation;
import org.queensjudge.internal.engine.run.Outcome;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.text.Words;
import org.queensjudge.internal.process.Overrun;
import org.queensjudge.internal.worker.Caps;

/** The one place where facts become a verdict. */
public record Ruling(Verdict verdict, Optional<Explanation> explanation) {
    /** In order of precedence: a restricted call, memory, threads, time, then how the call ended. */
    public static Ruling on(Observation observation, TestCase testCase, Answers answers, Map<String, String> sources) {
        Outcome outcome = observation.outcome();
        Limits limits = testCase.limits();
        TraceWording traces = new TraceWording(sources);
        if (outcome instanceof Outcome.Restricted restricted) {
            return of(
                    Verdict.RESTRICTED_API,
                    traces.stopped(
                            "used " + restricted.trace().message(),
                            restricted.trace(),
                            "A solution may compute and print, but not use files, the network, processes, native code or reflection."));
        }
        Optional<String> memory = memoryFault(outcome, limits);
        if (memory.isPresent()) {
            return of(Verdict.MEMORY_LIMIT_EXCEEDED, Explanation.of(memory.get()));
        }
        if (overran(outcome, Overrun.THREADS)) {
            return of(
                    Verdict.RUNTIME_ERROR,
                    Explanation.of("had too many threads at once; the limit is " + Caps.THREADS));
        }
        if (outcome instanceof Outcome.Overran
                || observation.cpuNanos() > limits.time().toNanos()) {
            return of(Verdict.TIME_LIMIT_EXCEEDED, Explanation.of(timeFault(observation, limits)));
        }
        if (outcome instanceof Outcome.Returned returned) {
            Optional<Explanation> mismatch = answers.check(testCase, returned.value());
            return new Ruling(mismatch.isEmpty() ? Verdict.ACCEPTED : Verdict.WRONG_ANSWER, mismatch);
        }
        if (outcome instanceof Outcome.TooLarge) {
            return of(
                    Verdict.OUTPUT_LIMIT_EXCEEDED,
                    Explanation.of("the result is past the limit of " + (testCase.resultLimit() >> 20)
                            + " MB, is endless, or contains itself"));
        }
        return of(Verdict.RUNTIME_ERROR, crash(outcome, traces));
    }

    /** Whether the machine's load, and not the solution, may be why it ran out of time. */
    static boolean isInDoubt(Observation observation, Limits limits) {
        Outcome outcome = observation.outcome();
        boolean finished = outcome instanceof Outcome.Returned
                || outcome instanceof Outcome.Threw
                || outcome instanceof Outcome.TooLarge;
        return overran(outcome, Overrun.ELAPSED)
                || (finished && observation.cpuNanos() > limits.time().toNanos());
    }

    private static Optional<String> memoryFault(Outcome outcome, Limits limits) {
        if (outcome instanceof Outcome.OutOfMemory exhausted) {
            return Optional.of("ran out of memory (" + exhausted.what() + "); the heap is " + limits.heapText());
        }
        if (outcome instanceof Outcome.Threw threw) {
            return threw.chain().stream()
                    .filter(trace -> trace.className().equals(OutOfMemoryError.class.getName())
                            && !trace.message().contains("native thread"))
                    .findFirst()
                    .map(trace -> "ran out of memory (" + trace.message() + ")");
        }
        return overran(outcome, Overrun.MEMORY)
                ? Optional.of("the process grew more than 256 MB past its stack and its heap of " + limits.heapText())
                : Optional.empty();
    }

    private static String timeFault(Observation observation, Limits limits) {
        String used = Words.millis(observation.cpuNanos() / 1e6);
        return observation.cpuNanos() > limits.time().toNanos()
                ? (observation.outcome() instanceof Outcome.Overran ? "stopped after " : "took ") + used
                        + "; the limit is " + limits.timeText()
                : "had not returned after three times the limit of " + limits.timeText()
                        + ", and was mostly sleeping or waiting";
    }

    private static Explanation crash(Outcome outcome, TraceWording traces) {
        if (outcome instanceof Outcome.Threw threw) {
            return traces.thrown(threw.chain());
        } else if (outcome instanceof Outcome.Exited exited) {
            return traces.stopped(
                    "called " + exited.trace().message(), exited.trace(), "Return the result instead of exiting.");
        } else if (outcome instanceof Outcome.Died died) {
            return Explanation.of(
                    "the JVM ended with exit code " + died.exit().code() + " before the method returned",
                    StringUtils.abbreviate(died.exit().errors(), 600));
        }
        if (outcome instanceof Outcome.StillChanging) {
            return Explanation.of(
                    "one of its threads was still changing the result after the method had returned",
                    "Wait for the threads, with join, before returning.");
        }
        return Explanation.of("wrote on the channel that carries results to the judge");
    }

    private static boolean overran(Outcome outcome, Overrun what) {
        return outcome instanceof Outcome.Overran overran && overran.overrun() == what;
    }

    static Ruling of(Verdict verdict, Explanation explanation) {
        return new Ruling(verdict, Optional.of(explanation));
    }
}
