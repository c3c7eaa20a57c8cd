package org.queensjudge.internal.server.queue;

import com.github.kagkarlsson.scheduler.task.Execution;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.queensjudge.internal.server.storage.Database;
import org.queensjudge.internal.server.storage.Signals;

/** The queue of jobs: adds them, and says what is waiting. A {@link JobRunner} takes them out. */
public final class JobQueue {
    /**
     * Within a priority, the job with the earliest time goes first. A new job's time is this far in the past, plus one
     * {@link #TURN} for each unfinished job of its user. One user's backlog therefore waits behind other people's jobs,
     * but not for ever.
     */
    static final Duration HEAD_START = Duration.ofDays(1);

    static final Duration TURN = Duration.ofMinutes(1);

    private final Database database;

    /**
     * A job in the queue. Its place counts from 1 among the waiting jobs, and is 0 while it runs.
     *
     * @param slow whether it was once stopped to make way for new jobs
     */
    public record Entry(String task, long id, int place, int failures, boolean slow) {}

    private record TaskRow(
            String taskName, String taskInstance, boolean picked, int place, int consecutiveFailures, boolean slow) {
        Entry toEntry() {
            return new Entry(taskName, Long.parseLong(taskInstance), picked ? 0 : place, consecutiveFailures, slow);
        }
    }

    public JobQueue(Database database) {
        this.database = database;
    }

    /** Adds a job as part of this thread's transaction, so that it is stored together with its row or not at all. */
    public void add(JobKind kind, long id, int usersBacklog) {
        Instant now = Instant.now();
        // db-scheduler's own client cannot join a transaction, and does not know the column added_at.
        database.change(sql -> sql.execute(
                """
                INSERT INTO scheduled_tasks (task_name, task_instance, priority, execution_time, added_at, picked, version)
                VALUES (?, ?, ?, ?, ?, FALSE, 1) ON CONFLICT DO NOTHING""",
                kind.label(),
                String.valueOf(id),
                kind.priority,
                now.minus(HEAD_START).plus(TURN.multipliedBy(usersBacklog)),
                now.toEpochMilli()));
        database.signalOnCommit(Signals.Topic.JOB_ADDED, kind.name());
    }

    /** Takes a job out of the queue, unless a grader has it. */
    public void removeIfWaiting(JobKind kind, long id) {
        database.change(sql -> sql.execute(
                "DELETE FROM scheduled_tasks WHERE task_name = ? AND task_instance = ? AND NOT picked",
                kind.label(),
                String.valueOf(id)));
    }

    QueueSchedulers schedulers() {
        return new QueueSchedulers(database);
    }

    SlowJobs slowJobs() {
        return new SlowJobs(database);
    }

    /** Whether the job is still placed behind others, because its user had unfinished jobs. */
    static boolean isBacklog(Execution job) {
        return job.executionTime.isAfter(Instant.now().minus(HEAD_START).plusSeconds(5));
    }

    /** Returns the highest priority of a job that is waiting for a slot, or 0. */
    int highestWaitingPriority() {
        return database.read(sql -> sql.select(
                        "SELECT priority FROM scheduled_tasks WHERE NOT picked AND stopped_after_ms = 0 ORDER BY priority DESC LIMIT 1")
                .mapTo(Integer.class)
                .findOne()
                .orElse(0));
    }

    void onAdded(Consumer<JobKind> listener) {
        database.signals().listen(Signals.Topic.JOB_ADDED, task -> listener.accept(JobKind.valueOf(task)));
    }

    /** Returns the running jobs, and then the waiting ones in their order. */
    public List<Entry> entries(int most) {
        return entries(/* lowestPriority= */ 0, most);
    }

    private List<Entry> entries(int lowestPriority, int most) {
        return database.read(sql -> sql.select("""
                        SELECT task_name, task_instance, picked, consecutive_failures, stopped_after_ms > 0 AS slow,
                            ROW_NUMBER() OVER (PARTITION BY picked ORDER BY priority DESC, stopped_after_ms > 0, execution_time) AS place
                        FROM scheduled_tasks WHERE priority >= ? ORDER BY picked DESC, place LIMIT ?""", lowestPriority, most)
                .mapTo(TaskRow.class)
                .map(TaskRow::toEntry)
                .list());
    }

    /** Returns the jobs of one kind, by id. */
    public Map<Long, Entry> entries(JobKind kind) {
        return entries(kind.priority, Integer.MAX_VALUE).stream()
                .filter(entry -> entry.task().equals(kind.label()))
                .collect(Collectors.toMap(Entry::id, entry -> entry));
    }

    /** Finds one job. The database counts its place, which is quicker than reading a long queue. */
    public Optional<Entry> entry(JobKind kind, long id) {
        return database.read(sql -> sql.select("""
                        SELECT task_name, task_instance, picked, consecutive_failures, stopped_after_ms > 0 AS slow,
                            (SELECT COUNT(*) FROM scheduled_tasks o WHERE NOT o.picked
                            AND o.priority = t.priority AND (o.stopped_after_ms > 0, o.execution_time) <= (t.stopped_after_ms > 0, t.execution_time)) AS place
                        FROM scheduled_tasks t WHERE task_name = ? AND task_instance = ?""", kind.label(), String.valueOf(id))
                .mapTo(TaskRow.class)
                .map(TaskRow::toEntry)
                .findOne());
    }

    public long count(JobKind kind) {
        return database.read(sql -> sql.select("SELECT COUNT(*) FROM scheduled_tasks WHERE task_name = ?", kind.label())
                .mapTo(Long.class)
                .one());
    }

    /** Returns how long ago the oldest waiting job of this kind was added, or zero if none is waiting. */
    public Duration longestWait(JobKind kind) {
        return database.read(sql -> sql.select(
                        "SELECT MIN(added_at) FROM scheduled_tasks WHERE task_name = ? AND NOT picked", kind.label())
                .mapTo(Instant.class)
                .findOne()
                .map(added -> Duration.between(added, Instant.now()))
                .orElse(Duration.ZERO));
    }

    boolean hasJobsAbove(JobKind kind) {
        return database.read(
                sql -> sql.select("SELECT 1 FROM scheduled_tasks WHERE priority > ? LIMIT 1", kind.priority)
                        .mapTo(Integer.class)
                        .findOne()
                        .isPresent());
    }

    /**
     * Requeues the jobs that a crash left marked as running. Only the single server of a data folder calls this, as it
     * starts. The jobs move back by one turn, so that one that crashes the server cannot block the others.
     */
    public void requeueRunningJobs() {
        database.change(sql -> sql.execute("""
                UPDATE scheduled_tasks SET picked = FALSE, picked_by = NULL, last_heartbeat = NULL,
                    execution_time = execution_time + ?, version = version + 1 WHERE picked""", TURN.toMillis()));
    }
}
