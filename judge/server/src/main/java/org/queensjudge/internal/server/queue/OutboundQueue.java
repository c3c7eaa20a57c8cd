package org.queensjudge.internal.server.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.SqliteJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.ObjectUtils;
import org.queensjudge.internal.model.text.PrintableText;
import org.queensjudge.internal.server.storage.Database;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The queue of jobs that wait for another server. Web processes run them on threads of their own, so that a server that is
 * down takes no grading slot. A job is never given up, and one kind and id never runs twice at once.
 */
public final class OutboundQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OutboundQueue.class);
    private static final String TABLE = "outbound_jobs";
    private static final int THREADS = 4;
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration SHORT_OUTAGE_PAUSE = Duration.ofMinutes(1);
    private static final Duration LONG_OUTAGE_PAUSE = Duration.ofMinutes(10);

    /** At a try each minute, this many failures take about an hour. */
    private static final int SHORT_OUTAGE_FAILURES = 60;

    private final Scheduler scheduler;

    /** Does one kind of job. A process can die at any point, so doing it again has to be harmless. */
    public interface Job {
        /** Returns nothing if the job is finished. */
        Optional<Retry> perform(long id);
    }

    /** Says that a job has to run again. If it has made no progress, each pause is longer than the one before. */
    public record Retry(Duration shortestPause, boolean madeProgress) {}

    /** Starts taking jobs. The names of their kinds are stored, so they must not change. */
    public OutboundQueue(Database database, Map<String, Job> jobs) {
        if (!database.isShared()) {
            database.change(
                    sql -> sql.execute(
                            "UPDATE " + TABLE
                                    + " SET picked = FALSE, picked_by = NULL, last_heartbeat = NULL, version = version + 1 WHERE picked"));
        }
        List<Task<?>> tasks = new ArrayList<>();
        jobs.forEach((kind, job) -> tasks.add(
                Tasks.custom(kind, Void.class).execute((instance, context) -> run(job, context.getExecution()))));
        scheduler = Scheduler.create(database.dataSource(), tasks)
                .tableName(TABLE)
                .jdbcCustomization(
                        database.isShared()
                                ? new PostgreSqlJdbcCustomization(false, false)
                                : new SqliteJdbcCustomization())
                .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
                .threads(THREADS)
                .pollingInterval(SECOND)
                .heartbeatInterval(SECOND.multipliedBy(4))
                .missedHeartbeatsLimit(4)
                .shutdownMaxWait(SECOND)
                .build();
        scheduler.start();
    }

    /** Adds a job unless it is in the queue. It takes a connection of its own, so do not call it in a transaction. */
    public void add(String kind, long id) {
        if (scheduler.scheduleIfNotExists(instance(kind, id), Instant.now())) {
            lookForJobs();
        }
    }

    /** Works like {@link #add}, and also ends the pause of a job that has failed. Returns false if the job is running. */
    public boolean addNow(String kind, long id) {
        try {
            if (!scheduler.scheduleIfNotExists(instance(kind, id), Instant.now())) {
                scheduler.reschedule(instance(kind, id), Instant.now());
            }
            lookForJobs();
            return true;
        } catch (TaskInstanceException runningOrJustEnded) {
            return false;
        }
    }

    private static TaskInstance<Void> instance(String kind, long id) {
        return new TaskInstance<>(kind, String.valueOf(id));
    }

    private void lookForJobs() {
        scheduler.triggerCheckForDueExecutions();
    }

    private CompletionHandler<Void> run(Job job, Execution execution) {
        Optional<Retry> retry = attempt(job, execution);
        return (complete, operations) -> {
            Instant now = Instant.now();
            if (retry.isEmpty()) {
                operations.remove();
            } else if (retry.get().madeProgress()) {
                operations.reschedule(
                        ExecutionComplete.success(execution, now, now),
                        now.plus(retry.get().shortestPause()));
                lookForJobs();
            } else {
                Duration pause =
                        ObjectUtils.max(retry.get().shortestPause(), pauseAfter(execution.consecutiveFailures));
                operations.reschedule(ExecutionComplete.failure(execution, now, now, null), now.plus(pause));
            }
        };
    }

    private static Optional<Retry> attempt(Job job, Execution execution) {
        try {
            return job.perform(Long.parseLong(execution.getId()));
        } catch (CancellationException stopping) {
            return Optional.of(new Retry(SECOND, true));
        } catch (RuntimeException e) {
            LOG.warn(
                    "{} {} failed, and will be tried again: {}",
                    execution.getTaskName(),
                    execution.getId(),
                    PrintableText.line(e.toString()));
            return Optional.of(new Retry(SECOND, false));
        } finally {
            // Clears the interrupt, because the thread still has to write to the database.
            Thread.interrupted();
        }
    }

    static Duration pauseAfter(int earlierFailures) {
        return earlierFailures >= SHORT_OUTAGE_FAILURES
                ? LONG_OUTAGE_PAUSE
                : ObjectUtils.min(Duration.ofSeconds(1L << earlierFailures), SHORT_OUTAGE_PAUSE);
    }

    @Override
    public void close() {
        scheduler.stop();
    }
}
