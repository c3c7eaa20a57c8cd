package org.queensjudge.internal.server.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.SqliteJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jdbi.v3.core.JdbiException;
import org.queensjudge.internal.model.text.Printable;
import org.queensjudge.internal.server.storage.Database;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes jobs from the queue, one for each slot, and decides what becomes of one that does not finish. */
public final class Graders implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Graders.class);
    private static final int TRIES = 3;
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 4;

    /** How long a job may go on once the process is to stop. After that it is handed back. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final BooleanSupplier healthy;
    private final Scheduler scheduler;

    /** A failure counts against a job only while the machine is healthy. */
    public Graders(Database database, JobQueue queue, Map<Task, Work> works, int slots, BooleanSupplier healthy) {
        this.healthy = healthy;
        List<com.github.kagkarlsson.scheduler.task.Task<?>> tasks = new ArrayList<>();
        works.forEach((task, work) -> tasks.add(Tasks.custom(task.label(), Void.class)
                .onDeadExecution((dead, operations) ->
                        handBack(operations, dead.getExecution(), dead.getExecution().executionTime))
                .execute((instance, context) -> attempt(task, work, context.getExecution()))));
        scheduler = Scheduler.create(database.dataSource(), tasks)
                .jdbcCustomization(new SqliteJdbcCustomization())
                .schedulerName(new SchedulerName.Fixed(
                        "grader-" + ProcessHandle.current().pid()))
                .threads(slots)
                .enablePriority()
                // Fetching further ahead would let a backlog start before an urgent job.
                .pollUsingFetch(0.5, 1.0)
                .pollingInterval(PAUSE)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(GRACE)
                .build();
        queue.onAdded(task -> scheduler.triggerCheckForDueExecutions());
        scheduler.start();
    }

    private CompletionHandler<Void> attempt(Task task, Work work, Execution execution) {
        long id = Long.parseLong(execution.getId());
        try {
            return tryOrGiveUp(task, work, id, execution);
        } catch (CancellationException stoppedOrDisturbed) {
            Instant due =
                    task.isUrgent() ? execution.executionTime : Instant.now().plus(PAUSE);
            return (complete, operations) -> handBack(operations, execution, due);
        } catch (JdbiException notTheJobsFault) {
            LOG.warn("{} {} waits for the database: {}", task.label(), id, notTheJobsFault.getMessage());
            return (complete, operations) ->
                    handBack(operations, execution, Instant.now().plus(GRACE));
        } finally {
            // The thread has yet to write to the database.
            Thread.interrupted();
        }
    }

    private CompletionHandler<Void> tryOrGiveUp(Task task, Work work, long id, Execution execution) {
        try {
            if (work.perform(id) == Work.Step.MORE_TO_DO) {
                return (complete, operations) -> {
                    handBack(operations, execution, execution.executionTime);
                    scheduler.triggerCheckForDueExecutions();
                };
            }
        } catch (CancellationException | JdbiException noTry) {
            throw noTry;
        } catch (RuntimeException | Error failure) {
            if (!healthy.getAsBoolean()) {
                LOG.warn(
                        "{} {} waits until a worker can start: {}",
                        task.label(),
                        id,
                        Printable.line(failure.toString()));
                return (complete, operations) ->
                        handBack(operations, execution, Instant.now().plus(GRACE));
            }
            int tried = execution.consecutiveFailures + 1;
            LOG.warn(
                    "{} {} failed on try {} of {}: {}",
                    task.label(),
                    id,
                    tried,
                    TRIES,
                    Printable.line(failure.toString()));
            if (tried < TRIES) {
                return (complete, operations) -> operations.reschedule(
                        ExecutionComplete.failure(execution, Instant.now(), Instant.now(), failure),
                        Instant.now().plus(PAUSE));
            }
            work.giveUp(id);
        }
        return (complete, operations) -> operations.remove();
    }

    /** Not a failure: a grader's death or an outage says nothing of the job. */
    private static void handBack(ExecutionOperations<Void> operations, Execution execution, Instant due) {
        operations.reschedule(ExecutionComplete.success(execution, Instant.now(), Instant.now()), due);
    }

    @Override
    public void close() {
        scheduler.stop();
    }
}
