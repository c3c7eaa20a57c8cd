package org.queensjudge.internal.engine.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.Signature;
import org.queensjudge.internal.model.value.Shown;
import org.queensjudge.internal.model.value.Type;
import org.queensjudge.internal.model.value.Value;

/**
 * A problem's {@code Checker.java}. Where it decides it has {@code check(inputs..., expected, actual)}; otherwise
 * {@code describe(inputs..., value)}, for one item of an unordered result or else for the whole result.
 */
final class Checker implements AutoCloseable {
    private static final int FINDING_PARTS = 5;

    private final ProblemCode code;

    Checker(Engine engine, Problem problem) {
        Type result = problem.contract().result();
        List<Signature.Parameter> parameters =
                new ArrayList<>(problem.contract().inputs());
        if (problem.comparison().byChecker()) {
            parameters.add(new Signature.Parameter("expected", result));
            parameters.add(new Signature.Parameter("actual", result));
        } else {
            parameters.add(new Signature.Parameter(
                    "value", problem.comparison().unordered().contains(1) ? result.itemType() : result));
        }
        String method = problem.comparison().byChecker() ? "check" : "describe";
        code = new ProblemCode(engine, problem, Problem.CHECKER, method, parameters);
    }

    void compile() {
        code.compiled();
    }

    /** The values must fit their types. */
    Value finding(List<Value> input, Value... values) {
        Value finding =
                code.call(Stream.concat(input.stream(), Stream.of(values)).toList());
        if (finding.items().size() != FINDING_PARTS || !(finding.items().get(0) instanceof Value.Truth)) {
            throw code.fault("must return a Finding, and returned " + Shown.of(finding, 40));
        }
        return finding;
    }

    @Override
    public void close() {
        code.close();
    }
}
