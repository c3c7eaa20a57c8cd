package org.queensjudge.internal.server;

import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.queensjudge.internal.engine.grade.Judge;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.server.boards.Timings;
import org.queensjudge.internal.server.boards.Yardsticks;
import org.queensjudge.internal.server.courses.CourseRules;
import org.queensjudge.internal.server.courses.Marks;
import org.queensjudge.internal.server.courses.Rejudges;
import org.queensjudge.internal.server.drafts.Drafts;
import org.queensjudge.internal.server.problems.Catalog;
import org.queensjudge.internal.server.problems.Editions;
import org.queensjudge.internal.server.queue.Graders;
import org.queensjudge.internal.server.queue.JobQueue;
import org.queensjudge.internal.server.queue.Quiet;
import org.queensjudge.internal.server.queue.Roll;
import org.queensjudge.internal.server.queue.Task;
import org.queensjudge.internal.server.queue.Work;
import org.queensjudge.internal.server.runs.Runs;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.SharedDatabase;
import org.queensjudge.internal.server.storage.Store;
import org.queensjudge.internal.server.submissions.Attempts;
import org.queensjudge.internal.server.submissions.Judging;
import org.queensjudge.internal.server.submissions.Judgings;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What serving and grading both stand on: the database, and each feature's work on it. */
public final class Backend implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Backend.class);

    /** In the order in which they are closed. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private final Judge judge;

    final Database database;
    final JobQueue queue;
    final Roll roll;
    final Marks marks;
    final CourseRules rules;
    final Catalog catalog;
    final Attempts attempts;
    final Judgings judgings;
    final Runs runs;
    final Timings timings;
    final Rejudges rejudges;
    final Drafts drafts;

    /** The judge stays the caller's to close. */
    Backend(Store store, Supplier<Database> opening, Judge judge, Clock clock) {
        this.judge = judge;
        Editions editions;
        boolean opened = false;
        try {
            Path cache = keep(store.occupy()).cache();
            database = keep(opening.get());
            editions = new Editions(database, cache, clock);
            opened = true;
        } finally {
            if (!opened) {
                close();
            }
        }
        queue = new JobQueue(database);
        roll = new Roll(database, clock);
        marks = new Marks(database, clock);
        rules = new CourseRules(marks);
        catalog = new Catalog(database, editions, rules);
        attempts = new Attempts(database, rules);
        judgings = new Judgings(attempts, editions, judge, clock);
        runs = new Runs(database, queue, editions, judge, clock);
        timings = new Timings(database, queue, new Quiet(queue), attempts, editions, new Yardsticks(), judge);
        rejudges = new Rejudges(marks, queue, judgings);
        drafts = new Drafts(catalog, queue, judge, clock);
    }

    /** For a process that only grades. It takes strangers' code, so it has to be confined. */
    public static Backend ofGrader(SharedDatabase store, Judge judge) {
        if (!judge.engine().confined()) {
            throw new BadInput("A grader needs the kernel isolation layer, which is missing here: "
                    + judge.engine().kernelStatus() + ".");
        }
        return new Backend(store, store::openExisting, judge, Clock.systemUTC());
    }

    /** Takes jobs until this is closed. The future tells why, if the site will have it no longer. */
    public CompletableFuture<String> grade(int slots, MeterRegistry metrics) {
        roll.objection().ifPresent(reason -> {
            throw new BadInput(reason);
        });
        judge.engine().keepWarm();
        Map<Task, Work> works = Map.of(
                Task.SUBMISSION,
                new Judging(judgings, rules, metrics),
                Task.RUN,
                runs,
                Task.DRAFT,
                drafts,
                Task.REJUDGING,
                rejudges,
                Task.TIMING,
                timings);
        return keep(new Graders(
                        roll,
                        queue,
                        works,
                        Roll.Card.ofThisProcess(judge.engine(), slots),
                        judge.engine()::canStartWorkers))
                .dismissal();
    }

    <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    /** What is running is finished if it soon can be, and else handed back to the queue. */
    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("a part of the site did not stop cleanly", e);
            }
        }
    }
}
