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
        boolean keepStatics,
        boolean quiet,
        Duration repeat,
        List<String> watchedFields) {
    public static Invocation of(TestCase testCase) {
        return of(testCase.input(), testCase.limits(), testCase.resultLimit());
    }

    public static Invocation of(List<Value> arguments, Limits limits, long resultLimit) {
        return new Invocation(arguments, limits, resultLimit, false, false, Duration.ZERO, List.of());
    }

    public Invocation keepingStatics(boolean keep) {
        return new Invocation(arguments, limits, resultLimit, keep, quiet, repeat, watchedFields);
    }

    public Invocation quietly() {
        return new Invocation(arguments, limits, resultLimit, keepStatics, true, repeat, watchedFields);
    }

    public Invocation repeatedFor(Duration time) {
        return new Invocation(arguments, limits, resultLimit, keepStatics, quiet, time, watchedFields);
    }

    public Invocation watching(List<String> fields) {
        return new Invocation(arguments, limits, resultLimit, keepStatics, quiet, repeat, fields);
    }
}
