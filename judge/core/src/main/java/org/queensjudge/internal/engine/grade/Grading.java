package org.queensjudge.internal.engine.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.queensjudge.internal.compile.Compilation;
import org.queensjudge.internal.engine.check.Answers;
import org.queensjudge.internal.engine.run.Engine;
import org.queensjudge.internal.engine.run.Invocation;
import org.queensjudge.internal.engine.run.Observation;
import org.queensjudge.internal.engine.run.Outcome;
import org.queensjudge.internal.engine.run.ProgramHandle;
import org.queensjudge.internal.model.problem.Contract;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.problem.StoredCase;
import org.queensjudge.internal.model.problem.TestCase;
import org.queensjudge.internal.model.result.CaseResult;
import org.queensjudge.internal.model.result.Explanation;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.result.Verdict;
import org.queensjudge.internal.model.submission.Note;
import org.queensjudge.internal.model.submission.Submission;
import org.queensjudge.internal.model.value.Value;
import org.queensjudge.internal.process.Background;

/** Takes one compiled submission through its cases. */
final class Grading {
    private static final int TIMEOUTS_BEFORE_SKIPPING = 3;
    private static final int INPUT_WIDTH = 400;

    private final Engine.Seat seat;
    private final Answers answers;
    private final Compilation.Built built;
    private final List<CaseResult> results = new ArrayList<>();
    private final List<Note> notes;

    Grading(Engine.Seat seat, Answers answers, Compilation.Built built) {
        this.seat = seat;
        this.answers = answers;
        this.built = built;
        notes = new ArrayList<>(built.notes());
    }

    Grade run(Submission submission, ProblemVersion data, Rules rules) {
        try (ProgramHandle handle = seat.handle(built.program())) {
            readAhead(data.cases());
            int timeouts = 0;
            for (StoredCase stored : data.cases()) {
                TestCase testCase = stored.read();
                Contract contract = data.problem().contract();
                if (rules.skipping() && timeouts == TIMEOUTS_BEFORE_SKIPPING) {
                    Ruling skipped = Ruling.of(
                            Verdict.SKIPPED, Explanation.of("not run, as three cases in a row ran out of time"));
                    results.add(result(
                            testCase,
                            contract,
                            skipped,
                            new Observation(
                                    new Outcome.Returned(new Value.Null()), 0, List.of(), "", List.of(), List.of())));
                    continue;
                }
                if (!testCase.group().hidden()
                        && !results.isEmpty()
                        && results.get(results.size() - 1).group().hidden()) {
                    // The JDK's own static fields could carry a hidden input into a case that is shown.
                    handle.stopWorker();
                }
                Observation observation = execute(handle, testCase);
                Ruling ruling = Ruling.on(observation, testCase, answers, built.sources());
                results.add(result(testCase, contract, ruling, observation));
                timeouts = ruling.verdict() == Verdict.TIME_LIMIT_EXCEEDED ? timeouts + 1 : 0;
            }
            Verdict verdict = results.stream()
                    .filter(result -> !result.passed())
                    .findFirst()
                    .map(CaseResult::verdict)
                    .orElse(Verdict.ACCEPTED);
            if (verdict == Verdict.ACCEPTED && !built.staticFields().isEmpty()) {
                new StaticLeaks(handle, answers, built.staticFields())
                        .find(data.cases(), results)
                        .ifPresent(notes::add);
            }
            return Grade.of(submission, verdict, Optional.empty(), notes, results, built.sources());
        }
    }

    /** A large case takes a second to parse. This waits for the compiler, which needs the processors until then. */
    private static void readAhead(List<StoredCase> cases) {
        Background.start("read-ahead", () -> {
            cases.stream().filter(StoredCase::isKept).forEach(StoredCase::validate);
            return true;
        });
    }

    private Observation execute(ProgramHandle handle, TestCase testCase) {
        Observation first = handle.run(Invocation.of(testCase));
        if (!Ruling.isInDoubt(first, testCase.limits())) {
            return first;
        }

        notes.add(new Note(
                Note.Kind.RERUN,
                "Case " + testCase.id() + " was close to its time limit , so it was run again alone."));
        handle.stopWorker();
        return handle.run(Invocation.of(testCase).quietly());
    }

    private static CaseResult result(TestCase testCase, Contract contract, Ruling ruling, Observation observation) {
        long nanos = observation.samples().isEmpty()
                ? observation.cpuNanos()
                : observation.samples().get(0).nanos();
        return new CaseResult(
                testCase.id(),
                testCase.name(),
                testCase.name().equals(testCase.id()) ? TestCase.show(contract, testCase.input(), INPUT_WIDTH) : "",
                testCase.group(),
                ruling.verdict(),
                Math.round(nanos / 1e3) / 1e3,
                TimeUnit.NANOSECONDS.toMillis(observation.cpuNanos()),
                testCase.limits().time().toMillis(),
                ruling.explanation(),
                observation.output());
    }
}
