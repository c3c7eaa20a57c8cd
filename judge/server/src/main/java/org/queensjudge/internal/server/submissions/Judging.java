package org.queensjudge.internal.server.submissions;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.queensjudge.internal.engine.grade.Job;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.io.Json;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.model.problem.ProblemVersion;
import org.queensjudge.internal.model.result.Audience;
import org.queensjudge.internal.model.result.Failure;
import org.queensjudge.internal.model.result.Feedback;
import org.queensjudge.internal.model.result.Grade;
import org.queensjudge.internal.model.result.Rules;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.server.problems.Editions;
import org.queensjudge.internal.server.queue.Work;
import org.queensjudge.internal.store.StoredGrade;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Grades a submission on the version that it was sent to, and stores one verdict however often that happens. */
public record Judging(Attempts attempts, Editions editions, Judge judge, Live live, MeterRegistry metrics, Clock clock)
        implements Work {
    private static final Logger LOG = LoggerFactory.getLogger(Judging.class);

    @Override
    public Step perform(long id) {
        Attempt attempt = attempts.find(id).orElseThrow();
        if (attempt.isDone()) {
            return Step.DONE;
        }
        try {
            ProblemVersion version = editions.get(attempt.versionId()).version();
            live.began(id, version.cases().size());
            Grade grade = judge.grade(
                    new Job(attempts.files(id), version, Rules.DEFAULT),
                    result -> live.caseEnded(id, Feedback.early(result, Audience.STUDENT)));
            Optional<Failure> outage = grade.failure().filter(failure -> failure.kind() == Failure.Kind.INFRASTRUCTURE);
            if (outage.isPresent()) {
                throw new JudgeFault(outage.get().explanation().summary());
            }
            store(attempt, grade, judge.circumstances(version, Rules.DEFAULT).provenance(Audience.GRADER));
            return Step.DONE;
        } finally {
            live.ended(id);
        }
    }

    @Override
    public void giveUp(long id) {
        JudgeFault fault =
                new JudgeFault("the site could not grade this, though it tried three times; submit it again later");
        store(attempts.find(id).orElseThrow(), Grade.faulted(attempts.files(id), fault, false), "");
        live.ended(id);
    }

    private void store(Attempt attempt, Grade grade, String provenance) {
        byte[] stored = Json.bytes(out -> StoredGrade.write(grade, out));
        boolean first = attempts.database()
                .write(sql -> sql.execute(
                                        "UPDATE submissions SET judging = 1, verdict = ?, score = ? WHERE id = ? AND verdict IS NULL",
                                        grade.verdict(),
                                        grade.score(),
                                        attempt.id())
                                == 1
                        && sql.execute("""
                        INSERT INTO judgings (submission_id, number, version_id, finished_at, provenance, grade)
                        VALUES (?, 1, ?, ?, ?, ?)""", attempt.id(), attempt.versionId(), clock.millis(), provenance, stored)
                                == 1);
        if (first) {
            Duration took = Duration.between(attempt.received(), clock.instant());
            metrics.timer("judge.submissions", "verdict", grade.verdict().name())
                    .record(took);
            LOG.info(
                    "submission {} to {} is {} after {} ms",
                    attempt.id(),
                    Printable.line(attempt.problemId()),
                    grade.verdict(),
                    took.toMillis());
        }
    }
}
