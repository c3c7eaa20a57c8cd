package org.queensjudge.internal.engine.grade;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.compile.Request;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.TestData;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;

/** Grades submissions for one problem: compile, run, check, rule. Any number of threads may use it at once. */
public final class Judge implements AutoCloseable {
    private final Engine engine;
    private final Problem problem;
    private final Rules rules;
    private final String starter;
    private final Answers answers;

    public Judge(Engine engine, Problem problem, Rules rules) {
        this.engine = engine;
        this.problem = problem;
        this.rules = rules;
        starter = problem.text(Problem.STARTER).orElse("");
        answers = new Answers(engine, problem);
    }

    /** A submission's failure is a verdict. So is the judge's own, and this is the one place where that happens. */
    public Grade grade(Submission submission, TestData data) {
        if (data.cases().isEmpty()) {
            throw new BadInput("There are no cases to grade " + submission.name() + " on; select other groups.");
        }
        try (Engine.Seat seat = engine.admit(
                data.selection().groups().stream().map(data.selection()::limits).toList())) {
            Compilation compilation = compile(submission);
            if (compilation instanceof Compilation.Failed failed) {
                return Grade.of(
                        submission,
                        Verdict.COMPILE_ERROR,
                        Optional.of(explain(failed)),
                        failed.notes(),
                        List.of(),
                        failed.sources());
            }
            return new Grading(seat, answers, (Compilation.Built) compilation).run(submission, data, rules);
        } catch (BadInput | CancellationException e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            return Grade.faulted(
                    submission, e instanceof JudgeFault ? String.valueOf(e.getMessage()) : "the judge failed: " + e);
        }
    }

    public Compilation compile(Submission submission) {
        if (submission.refusal().isPresent()) {
            return Compilation.Failed.because(submission.refusal().get());
        }
        return engine.compile(new Request(
                submission.files(),
                problem.contract(),
                starter,
                engine.submissionRole(),
                rules.strict(),
                rules.className()));
    }

    public Answers answers() {
        return answers;
    }

    private Explanation explain(Compilation.Failed failed) {
        String suggestion = otherProblem(failed.otherMethods())
                .map(other -> "\n\nIt has " + other.contract().anchor().name()
                        + ", so it may be for another problem: try --problem " + other.id()
                        + " (under Maven, -Dproblem=" + other.id() + ").")
                .orElse("");
        return Explanation.of(failed.summary(), (failed.detail() + suggestion).strip());
    }

    private Optional<Problem> otherProblem(List<String> methods) {
        for (String id :
                methods.isEmpty() ? List.<String>of() : problem.workspace().ids()) {
            try {
                Problem other = problem.workspace().problem(id);
                if (!other.contract()
                                .anchor()
                                .name()
                                .equals(problem.contract().anchor().name())
                        && methods.contains(other.contract().anchor().name())) {
                    return Optional.of(other);
                }
            } catch (BadInput broken) {
                // Another problem's mistakes are no concern of this grade.
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        answers.close();
    }
}
