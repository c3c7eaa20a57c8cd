package org.queensjudge.internal.engine.run;

import java.time.Duration;
import java.util.List;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.worker.Call;

/**
 * What to call a program with. See {@link Call} for the rest.
 *
 * @param quiet whether to wait for a core that nothing else of the judge's shares
 * @param repeat for how long to go on calling; zero for once
 */
public record Invocation(
        List<Value> arguments,
        Limits limits,
        long resultLimit,
        int printedBytes,
        boolean keepStatics,
        boolean quiet,
        Duration repeat,
        List<String> watchedFields) {
    private static final int PRINTED_BYTES = 4096;

    public static Invocation of(TestCase testCase) {
        return of(testCase.input(), testCase.limits(), testCase.resultLimit());
    }

    public static Invocation of(List<Value> arguments, Limits limits, long resultLimit) {
        return new Invocation(arguments, limits, resultLimit, PRINTED_BYTES, false, false, Duration.ZERO, List.of());
    }

    public Invocation keepingStatics(boolean keep) {
        return new Invocation(arguments, limits, resultLimit, printedBytes, keep, quiet, repeat, watchedFields);
    }

    public Invocation printing(int mostBytes) {
        return new Invocation(arguments, limits, resultLimit, mostBytes, keepStatics, quiet, repeat, watchedFields);
    }

    public Invocation quietly() {
        return new Invocation(arguments, limits, resultLimit, printedBytes, keepStatics, true, repeat, watchedFields);
    }

    public Invocation repeatedFor(Duration time) {
        return new Invocation(arguments, limits, resultLimit, printedBytes, keepStatics, quiet, time, watchedFields);
    }

    public Invocation watching(List<String> fields) {
        return new Invocation(arguments, limits, resultLimit, printedBytes, keepStatics, quiet, repeat, fields);
    }
}
