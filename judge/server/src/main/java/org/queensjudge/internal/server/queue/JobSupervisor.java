package org.queensjudge.internal.server.queue;

import com.github.kagkarlsson.scheduler.task.Execution;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.ObjectUtils;
import org.jdbi.v3.core.JdbiException;
import org.queensjudge.internal.process.BackgroundThreads;
import org.queensjudge.internal.process.RunningJob;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Watches each job while it runs. It applies the rules of {@link GraderSlots}, and stops a job that nobody wants. */
final class JobSupervisor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobSupervisor.class);
    private static final Duration REVIEW_INTERVAL = Duration.ofMillis(20);

    /** A restarted job may use this long before it makes way for another slow job. Each of its turns is longer. */
    private static final Duration SHORTEST_TURN = Duration.ofSeconds(30);

    private static final int TURN_GROWTH = 4;
    private static final Duration BEFORE_YIELDING_TO_RUN = Duration.ofSeconds(1);

    private final JobQueue queue;
    private final GraderSlots slots;
    private final AtomicInteger highestWaitingPriority = new AtomicInteger();

    // There are two threads, so that a slow database does not delay the reviews.
    private final ScheduledExecutorService reviews = thread("job-reviews");
    private final ScheduledExecutorService queries = thread("job-queries");

    JobSupervisor(JobQueue queue, int slotCount, IntConsumer onBackgroundCount) {
        this.queue = queue;
        slots = new GraderSlots(slotCount, onBackgroundCount);
        queue.onAdded(kind -> highestWaitingPriority.accumulateAndGet(kind.priority, Math::max));
    }

    private static ScheduledExecutorService thread(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> BackgroundThreads.thread(name, work));
    }

    /** Does a job on this thread. If the job is stopped, this throws {@link Stopped}. */
    JobHandler.Step perform(JobKind kind, JobHandler handler, Execution execution) {
        long id = Long.parseLong(execution.getId());
        return switch (kind.slotUse) {
            case WHILE_QUICK -> performUnderReview(kind, handler, id, JobQueue.isBacklog(execution));
            case THROUGHOUT -> new RunningJob().run(() -> handler.perform(id));
            case NEVER -> performOutsideSlots(kind, handler, id);
        };
    }

    private JobHandler.Step performUnderReview(JobKind kind, JobHandler handler, long id, boolean backlog) {
        Duration earlier = queue.slowJobs().stoppedAfter(kind, id);
        RunningJob running = earlier.isZero() ? new RunningJob() : RunningJob.restarted();
        GraderSlots.Job job = new GraderSlots.Job(running, kind, !kind.isUrgent() || backlog);
        if (!kind.isUrgent()) {
            highestWaitingPriority.set(queue.highestWaitingPriority());
        }
        long start = System.nanoTime();
        Future<?> reviewing = every(REVIEW_INTERVAL, reviews, () -> review(job, start));
        Future<?> querying = every(QueuePoller.INTERVAL, queries, () -> query(job, handler, id, earlier));
        slots.add(job);
        try {
            return running.run(() -> handler.perform(id));
        } catch (RuntimeException failure) {
            throw running.isStopped() ? new Stopped(ObjectUtils.max(earlier, running.used())) : failure;
        } finally {
            reviewing.cancel(false);
            querying.cancel(false);
            slots.remove(job);
        }
    }

    private JobHandler.Step performOutsideSlots(JobKind kind, JobHandler handler, long id) {
        GraderSlots.Job job = new GraderSlots.Job(RunningJob.unhurried(), kind, /* backlog= */ true);
        slots.add(job);
        try {
            return job.running().run(() -> handler.perform(id));
        } finally {
            slots.remove(job);
        }
    }

    /** Says that a job was stopped through no fault of its own. */
    static final class Stopped extends RuntimeException {
        /** The most time that the job has used in one try. */
        final Duration used;

        Stopped(Duration used) {
            super(null, null, false, false);
            this.used = used;
        }
    }

    private static Future<?> every(Duration interval, ScheduledExecutorService thread, Runnable work) {
        return thread.scheduleWithFixedDelay(work, interval.toMillis(), interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void review(GraderSlots.Job job, long start) {
        slots.review(
                job,
                Duration.ofNanos(System.nanoTime() - start),
                job.kind().isUrgent() || highestWaitingPriority.get() > job.kind().priority);
    }

    private void query(GraderSlots.Job job, JobHandler handler, long id, Duration earlier) {
        try {
            if (!job.kind().isUrgent()) {
                highestWaitingPriority.set(queue.highestWaitingPriority());
            }
            if (!handler.isWanted(id) || mustMakeWayForSlowJob(job, earlier)) {
                job.running().stop();
            }
        } catch (JdbiException outage) {
            LOG.debug("cannot check on {} {}", job.kind().label(), id, outage);
        }
    }

    private boolean mustMakeWayForSlowJob(GraderSlots.Job job, Duration earlier) {
        RunningJob running = job.running();
        if (running.isRestarted()) {
            Duration turn = ObjectUtils.max(SHORTEST_TURN, earlier.multipliedBy(TURN_GROWTH));
            return running.used().compareTo(turn) > 0 && queue.slowJobs().hasWaiting();
        }
        // Someone waits for a Run for two minutes only, so slow Runs that queue up get the idle processors.
        return running.stage() == RunningJob.Stage.SLOW
                && job.kind() != JobKind.RUN
                && running.used().compareTo(BEFORE_YIELDING_TO_RUN) > 0
                && queue.slowJobs().hasWaitingRun();
    }

    @Override
    public void close() {
        reviews.shutdown();
        queries.shutdown();
    }
}
