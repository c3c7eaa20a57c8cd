package org.queensjudge.internal.jobs.explore;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.engine.check.Answer;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.grade.Job;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.engine.grade.Oracle;
import org.queensjudge.internal.engine.grade.Ruling;
import org.queensjudge.internal.engine.run.Callee;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.run.Invocation;
import org.queensjudge.internal.engine.run.Observation;
import org.queensjudge.internal.engine.run.ProgramHandle;
import org.queensjudge.internal.load.problem.ProblemFolder;
import org.queensjudge.internal.load.problem.TypedInput;
import org.queensjudge.internal.load.submission.Submissions;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.Group;
import org.queensjudge.internal.model.problem.Limits;
import org.queensjudge.internal.model.problem.Problem;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.problem.Selection;
import org.queensjudge.internal.model.problem.StoredCase;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.SingleRun;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.value.Value;

/** One input, with what is right for it if anything can tell, that submissions are run on. */
public final class OneInput {
    private static final int PRINTED_BYTES = 1 << 20;
    private static final int INPUT_WIDTH = 400;
    private static final long RESULT_LIMIT = 256L << 20;

    private final Judge judge;
    private final ProblemFolder folder;
    private final ProblemVersion version;
    private final Group group;
    private final List<Value> input;
    private final Optional<Value> expected;
    private final String authority;

    private OneInput(
            Judge judge,
            ProblemFolder folder,
            ProblemVersion version,
            Group group,
            List<Value> input,
            Optional<Value> expected,
            String authority) {
        this.judge = judge;
        this.folder = folder;
        this.version = version;
        this.group = group;
        this.input = input;
        this.expected = expected;
        this.authority = authority;
    }

    /** A case of the problem's, by id or by name. */
    public static OneInput stored(
            Judge judge, ProblemFolder folder, Selection selection, String name, Audience audience) {
        ProblemVersion version = folder.pick(selection, List.of(name));
        if (version.cases().size() > 1) {
            throw new BadInput(name + " is a group; name one case, such as "
                    + version.cases().get(0).id() + ".");
        }
        TestCase one = version.cases().get(0).read();
        if (one.group().hidden() && audience == Audience.STUDENT) {
            throw new BadInput(one.id() + " is a hidden case; pass --show-hidden to run it.");
        }
        return new OneInput(
                judge, folder, version, one.group(), one.input(), Optional.of(one.expected()), "from " + one.id());
    }

    /** It has the limits of the most generous group. The reference says what is right; without one, an open case may. */
    public static OneInput typed(Judge judge, ProblemFolder folder, Selection selection, String text) {
        Problem problem = folder.problem();
        List<Value> input = TypedInput.parse(text, problem.contract());
        Group group = Collections.max(
                selection.groups(), Comparator.comparing(one -> one.limits().time()));
        ProblemVersion version = folder.version(selection);
        if (folder.references().isEmpty()) {
            Optional<TestCase> same = version.cases().stream()
                    .filter(one -> !one.group().hidden())
                    .map(StoredCase::read)
                    .filter(one -> one.input().equals(input))
                    .findFirst();
            return new OneInput(
                    judge,
                    folder,
                    version,
                    group,
                    input,
                    same.map(TestCase::expected),
                    same.map(one -> "from " + one.id()).orElse("the problem has no reference"));
        }
        Submission reference = Submissions.read(folder.mainReference());
        Limits limits = selection.limits(group);
        try (Engine.Seat seat = judge.engine().admit(List.of(limits));
                Answers answers = judge.answers(problem);
                Oracle oracle = new Oracle(judge, seat, problem, answers, reference)) {
            return new OneInput(
                    judge,
                    folder,
                    version,
                    group,
                    input,
                    Optional.of(oracle.answer(input, limits)),
                    "from the reference");
        } catch (Oracle.Failed failed) {
            return new OneInput(
                    judge,
                    folder,
                    version,
                    group,
                    input,
                    Optional.empty(),
                    "the reference fails on this input, which may be outside the problem's limits: "
                            + failed.getMessage());
        }
    }

    public SingleRun run(Submission submission, Rules rules) {
        Problem problem = folder.problem();
        Contract contract = problem.contract();
        Limits limits = version.selection().limits(group);
        String shown = TestCase.show(contract, input, INPUT_WIDTH);
        try (Engine.Seat seat = judge.engine().admit(List.of(limits));
                Answers answers = judge.answers(problem)) {
            Compilation compilation = judge.compile(submission, problem, rules);
            if (compilation instanceof Compilation.Failed failed) {
                Failure failure = Judge.explain(failed, new Job(submission, version, rules, folder::neighbours));
                return new SingleRun(
                        submission.name(),
                        shown,
                        Optional.empty(),
                        expected,
                        authority,
                        Optional.of(failure),
                        failed.notes(),
                        "",
                        0);
            }
            Observation seen;
            try (ProgramHandle handle =
                    seat.handle(Callee.solution(((Compilation.Built) compilation).program(), contract))) {
                seen = handle.run(Invocation.of(input, limits, RESULT_LIMIT).printing(PRINTED_BYTES));
            }
            Optional<Value> result =
                    seen.result().map(raw -> Answer.of(contract, input, raw).value());
            Ruling ruling = new Ruling(compilation.sources());
            Optional<Failure> failure = expected.isPresent()
                    ? ruling.onAnswer(
                            seen,
                            new TestCase("", "", Optional.empty(), group, limits, input, expected.get(), RESULT_LIMIT),
                            answers)
                    : ruling.onLimits(seen, limits, RESULT_LIMIT)
                            .or(() -> undeclared(result.orElseThrow(), seen, ruling));
            return new SingleRun(
                    submission.name(),
                    shown,
                    result,
                    expected,
                    authority,
                    failure,
                    compilation.notes(),
                    seen.output(),
                    seen.millis());
        }
    }

    /** Even with nothing to compare with, an exception that the contract does not foresee is a failure. */
    private Optional<Failure> undeclared(Value answer, Observation seen, Ruling ruling) {
        return Oracle.undeclared(folder.problem().contract(), input, answer).map(threw -> ruling.thrown(threw, seen));
    }
}
