package org.queensjudge.internal.engine.grade;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.queensjudge.internal.compile.CompileResult;
import org.queensjudge.internal.engine.calls.CallGrader;
import org.queensjudge.internal.engine.cases.ExerciseGrader;
import org.queensjudge.internal.engine.check.CheckerCache;
import org.queensjudge.internal.engine.junit.JUnitGrader;
import org.queensjudge.internal.engine.junit.TestListCache;
import org.queensjudge.internal.engine.programs.ProgramGrader;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.studenttests.StudentTestsGrader;
import org.queensjudge.internal.engine.studenttests.TestedCodeCache;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.CallExercise;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.Exercise;
import org.queensjudge.internal.model.problem.JUnitExercise;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.problem.ProgramExercise;
import org.queensjudge.internal.model.problem.StudentTestsExercise;
import org.queensjudge.internal.model.result.CaseResult;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.GradingEnvironment;
import org.queensjudge.internal.model.result.GradingOptions;
import org.queensjudge.internal.model.result.IsolationLayer;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.process.ClassDataArchives;
import org.queensjudge.internal.process.JvmCommand;

/** Grades submissions. One judge can serve any problem, on any number of threads, for as long as it is open. */
public final class Judge implements AutoCloseable {
    /** This is increased whenever a submission may get a different result, so that older results are not reused. */
    public static final int REVISION = 7;

    private final Engine engine;
    private final CheckerCache checkers;
    private final TestListCache testLists;
    private final TestedCodeCache testedCode = new TestedCodeCache();

    private Judge(Engine engine, ClassDataArchives archives) {
        testLists = new TestListCache(archives);
        this.engine = engine;
        checkers = new CheckerCache(engine);
    }

    /** Starts the child JVMs in the background, and returns at once. */
    public Judge(Set<IsolationLayer> layers, ClassDataArchives archives) {
        this(new Engine(layers, archives, /* confineCompiler= */ false), archives);
    }

    /** Makes a judge with every isolation layer that works on this machine. */
    public Judge(ClassDataArchives archives) {
        this(Set.of(IsolationLayer.values()), archives);
    }

    /** Makes a judge that also runs the compiler in the kernel's sandbox. The compiler then starts more slowly. */
    public static Judge forStrangers(ClassDataArchives archives) {
        return new Judge(new Engine(Set.of(IsolationLayer.values()), archives, /* confineCompiler= */ true), archives);
    }

    public Grade grade(GradingJob job) {
        return grade(job, unused -> {});
    }

    /**
     * Grades a submission. A failure of the problem or the machine is also reported as a verdict. Interrupt the thread
     * to cancel.
     *
     * @param listener is told of each case as it ends
     * @throws CancellationException once the thread has been interrupted and the job's worker is gone
     */
    public Grade grade(GradingJob job, Consumer<CaseResult> listener) {
        Submission submission = job.submission();
        if (job.version().cases().isEmpty()) {
            throw new BadInput("There are no cases to grade " + submission.name() + " on; select other groups.");
        }
        SubmissionGrading grading = new SubmissionGrading(job, listener);
        try (ExerciseGrader grader = grader(job.version().problem())) {
            ProblemVersion version = grader.listCases(job.version());
            grading.casesAreListed();
            List<Limits> limits = version.limits();
            try (Engine.Reservation reservation = engine.admit(limits, grader.worker(limits.get(0)))) {
                grading.readAhead();
                CompileResult compileResult = grader.compile(submission, job.rules());
                if (compileResult instanceof CompileResult.Failed failed) {
                    return Grade.uncompiled(submission, explain(failed, job), failed.notes(), failed.sources());
                }
                return grading.run(version.cases(), (CompileResult.Built) compileResult, reservation, grader);
            }
        } catch (BadInput | CancellationException e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError fault) {
            return Grade.faulted(submission, fault, grading.mayShowHiddenCase());
        }
    }

    /**
     * Returns the version with every one of its cases. A caller needs this only to count or to name the cases, because a
     * group of JUnit tests stands as one case until the reference has run.
     */
    public ProblemVersion listCases(ProblemVersion version) {
        try (ExerciseGrader grader = grader(version.problem())) {
            return grader.listCases(version);
        }
    }

    public CompileResult compile(Submission submission, Problem problem, GradingOptions options) {
        try (ExerciseGrader grader = grader(problem)) {
            return grader.compile(submission, options);
        }
    }

    /** The grader for the problem's kind of exercise. The caller closes it. */
    public ExerciseGrader grader(Problem problem) {
        return problem.exercise().accept(new Exercise.Visitor<ExerciseGrader>() {
            @Override
            public ExerciseGrader ofCalls(CallExercise calls) {
                return callGrader(problem, calls.contract());
            }

            @Override
            public ExerciseGrader ofProgram(ProgramExercise program) {
                return programGrader(problem, program);
            }

            @Override
            public ExerciseGrader ofJUnit(JUnitExercise junit) {
                return new JUnitGrader(engine, testLists, problem, junit);
            }

            @Override
            public ExerciseGrader ofStudentTests(StudentTestsExercise tests) {
                return studentTestsGrader(problem, tests);
            }
        });
    }

    /** The grader for jobs that work with typed values themselves. The caller closes it. */
    public CallGrader callGrader(Problem problem, Contract contract) {
        return new CallGrader(engine, checkers, problem, contract);
    }

    /** The grader for jobs that give a program inputs of their own. The caller closes it. */
    public ProgramGrader programGrader(Problem problem, ProgramExercise exercise) {
        return new ProgramGrader(engine, checkers, problem, exercise);
    }

    /** The grader for jobs that run a student's tests on the reference alone. The caller closes it. */
    public StudentTestsGrader studentTestsGrader(Problem problem, StudentTestsExercise exercise) {
        return new StudentTestsGrader(engine, testLists.libraries(), testedCode, problem, exercise);
    }

    /** Returns the engine, for running code without grading it. */
    public Engine engine() {
        return engine;
    }

    public GradingEnvironment circumstances(ProblemVersion version, GradingOptions options) {
        return new GradingEnvironment(
                JvmCommand.judgeVersion(),
                JvmCommand.version(),
                engine.isolation().stream().map(IsolationLayer::label).toList(),
                version.selection(),
                version.sha256(),
                options);
    }

    /** The failure to report for a submission that did not compile, or that broke one of the problem's rules. */
    public static Failure explain(CompileResult.Failed failed, GradingJob job) {
        String wanted = job.version().problem().exercise().identifyingMethod().orElse("");
        String suggestion = "";
        for (Problem other : failed.otherMethods().isEmpty()
                ? List.<Problem>of()
                : job.neighbours().get()) {
            String method = other.exercise().identifyingMethod().orElse("");
            if (suggestion.isEmpty()
                    && !method.equals(wanted)
                    && failed.otherMethods().contains(method)) {
                suggestion = "\n\nIt has " + method + ", so it may be for another problem: try --problem " + other.id()
                        + " (under Maven, -Dproblem=" + other.id() + ").";
            }
        }
        return new Failure(
                failed.kind(),
                failed.gist(),
                Explanation.of(failed.summary(), (failed.detail() + suggestion).strip()),
                failed.places());
    }

    @Override
    public void close() {
        checkers.close();
        engine.close();
    }
}
