package org.queensjudge.internal.engine.grade;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.compile.Request;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.Fault;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Submission;

/** Grades submissions for one problem: compile, run, check, rule. Any number of threads may use it at once. */
public final class Judge implements AutoCloseable {
    private final Engine engine;
    private final Problem problem;
    private final Supplier<List<Problem>> neighbours;
    private final Rules rules;
    private final String starter;
    private final Answers answers;

    public Judge(Engine engine, ProblemFolder folder, Rules rules) {
        Problem problem = folder.problem();
        neighbours = folder::neighbours;
        this.engine = engine;
        this.problem = problem;
        this.rules = rules;
        starter = problem.text(Problem.STARTER).orElse("");
        answers = new Answers(engine, problem);
    }

    /** A submission's failure is a verdict. So is the judge's own, and this is the one place where that happens. */
    public Grade grade(Submission submission, ProblemVersion data) {
        if (data.cases().isEmpty()) {
            throw new BadInput("There are no cases to grade " + submission.name() + " on; select other groups.");
        }
        try (Engine.Seat seat = engine.admit(data.limits())) {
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
                    submission, e instanceof Fault ? String.valueOf(e.getMessage()) : "the judge failed: " + e);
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
        return (methods.isEmpty() ? List.<Problem>of() : neighbours.get())
                .stream()
                        .filter(other -> !other.contract()
                                        .anchor()
                                        .name()
                                        .equals(problem.contract().anchor().name())
                                && methods.contains(other.contract().anchor().name()))
                        .findFirst();
    }

    @Override
    public void close() {
        answers.close();
    }
}
