package org.queensjudge.internal.engine.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.engine.check.Answer;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.check.Mismatch;
import org.queensjudge.internal.engine.run.Callee;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.run.Invocation;
import org.queensjudge.internal.engine.run.Observation;
import org.queensjudge.internal.engine.run.ProgramHandle;
import org.queensjudge.internal.model.fault.BrokenProblem;
import org.queensjudge.internal.model.problem.ClassContract;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.MethodContract;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.value.Misfit;
import org.queensjudge.internal.model.value.Value;

/** A reference solution, asked what the answer to an input is. */
public final class Oracle implements AutoCloseable {
    private static final long RESULT_LIMIT = 1L << 30;

    private final Contract contract;
    private final Answers answers;
    private final Ruling ruling;
    private final ProgramHandle handle;

    /** The reference has no answer. */
    public static final class Failed extends Exception {
        Failed(String why) {
            super(why, null, false, false);
        }
    }

    public Oracle(Judge judge, Engine.Seat seat, Problem problem, Answers answers, Submission reference) {
        Compilation compilation = judge.compile(reference, problem, Rules.DEFAULT);
        if (compilation instanceof Compilation.Failed failed) {
            throw new BrokenProblem(reference.source() + " cannot be used: " + failed.summary() + ".");
        }
        this.answers = answers;
        contract = problem.contract();
        ruling = new Ruling(compilation.sources());
        handle = seat.handle(Callee.solution(((Compilation.Built) compilation).program(), contract));
    }

    /** In canonical order, so that it does not depend on the order in which the reference finds things. */
    public Value answer(List<Value> input, Limits limits) throws Failed {
        Observation seen = handle.run(Invocation.of(input, limits, RESULT_LIMIT));
        Optional<Failure> failure = ruling.onLimits(seen, limits, RESULT_LIMIT);
        if (failure.isPresent()) {
            throw new Failed(failure.get().explanation().summary());
        }
        Answer answer = Answer.of(contract, input, seen.result().orElseThrow());
        if (answer.altered().isPresent()) {
            throw new Failed("it changed "
                    + contract.inputs().get(answer.altered().get().getKey()).name());
        }
        try {
            Value value = contract.conformAnswer(input, withDeclaredExceptions(input, answer.value(), seen));
            Optional<Explanation> objection = answers.objection(input, value, value);
            if (objection.isPresent()) {
                throw new Failed(objection.get().summary());
            }
            return answers.canonical(value);
        } catch (Misfit misfit) {
            throw new Failed(misfit.getMessage());
        }
    }

    private Value withDeclaredExceptions(List<Value> input, Value answer, Observation seen) throws Failed {
        if (answer instanceof Value.Thrown thrown) {
            return declared(thrown, contract instanceof MethodContract method ? method.mayThrow() : List.of(), 0, seen);
        }
        if (!(contract instanceof ClassContract sequence)) {
            return answer;
        }
        List<Value> results = new ArrayList<>(answer.items());
        for (int i = 0; i < results.size(); i++) {
            if (results.get(i) instanceof Value.Thrown thrown) {
                results.set(
                        i,
                        declared(
                                thrown,
                                contract.operations()
                                        .get(sequence.call(input, i).operation())
                                        .mayThrow(),
                                i,
                                seen));
            }
        }
        return new Value.Items(results);
    }

    private Value declared(Value.Thrown thrown, List<String> names, int position, Observation seen) throws Failed {
        String subject = contract instanceof ClassContract ? "call " + position + " " : "";
        return new Value.Thrown(List.of(thrown.among(names)
                .orElseThrow(() -> new Failed(ruling.thrown(new Mismatch.Threw(thrown, position, subject, "", ""), seen)
                        .explanation()
                        .summary()))));
    }

    @Override
    public void close() {
        handle.close();
    }
}
