package org.queensjudge.internal.server.submissions;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.model.result.Feedback;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.server.queue.JobQueue;
import org.queensjudge.internal.server.queue.Task;
import org.queensjudge.internal.server.web.Refusal;
import org.queensjudge.internal.server.web.User;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells those who are watching a submission what becomes of it. One thread does all the telling, so a watcher hears
 * things in order, and a verdict is either in the database when it starts to watch or is told to it afterwards.
 */
public final class Live implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Live.class);
    private static final int MOST_WATCHES_PER_USER = 32;
    private static final long TICK_MILLIS = 500;
    private static final int TICKS_PER_PING = 10;

    private final Attempts attempts;
    private final JobQueue queue;
    private final boolean grading;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(work -> Background.thread("live", work));
    private final Map<Long, Running> running = new ConcurrentHashMap<>();
    private final Map<Long, List<Watch>> watches = new HashMap<>();
    private final Map<Long, Integer> watchesOfUser = new ConcurrentHashMap<>();
    private long ticks;

    /** None of its methods may block. */
    interface Watcher {
        default void status(Status status) {}

        default void caseEnded(Feedback.Case result) {}

        default void ping() {}

        void done(Attempt attempt);

        /** The site is stopping, or cannot say more just now. */
        void abandon();

        /** Completes when it watches no longer. */
        CompletableFuture<?> left();
    }

    private record Running(int caseCount, List<Feedback.Case> cases) {}

    private static final class Watch {
        final Watcher watcher;

        @Nullable
        Status told;

        int casesTold;

        Watch(Watcher watcher) {
            this.watcher = watcher;
        }
    }

    /** @param grading whether anything takes jobs from the queue */
    @SuppressWarnings("FutureReturnValueIgnored") // A tick catches its own failures.
    public Live(Attempts attempts, JobQueue queue, boolean grading) {
        this.attempts = attempts;
        this.queue = queue;
        this.grading = grading;
        thread.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    void began(long id, int caseCount) {
        post(id, () -> running.put(id, new Running(caseCount, new ArrayList<>())));
    }

    void caseEnded(long id, Feedback.Case result) {
        post(id, () -> Optional.ofNullable(running.get(id))
                .ifPresent(job -> job.cases().add(result)));
    }

    /** It has its verdict, or has gone back to the queue. */
    void ended(long id) {
        post(id, () -> running.remove(id));
    }

    /** To be called before the reply is begun. */
    void admit(User user) {
        if (watchesOfUser.getOrDefault(user.id(), 0) >= MOST_WATCHES_PER_USER) {
            throw Refusal.tooMany("You are watching " + MOST_WATCHES_PER_USER + " submissions already.", 5);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Counting down cannot fail.
    void watch(User user, long id, Watcher watcher) {
        watchesOfUser.merge(user.id(), 1, Integer::sum);
        watcher.left()
                .whenComplete((unused, failure) ->
                        watchesOfUser.computeIfPresent(user.id(), (key, count) -> count > 1 ? count - 1 : null));
        if (!post(id, () -> watches.computeIfAbsent(id, unused -> new ArrayList<>())
                .add(new Watch(watcher)))) {
            watcher.abandon();
        }
    }

    Status status(Attempt attempt) {
        return attempt.isDone()
                ? Status.done(attempt.id())
                : status(attempt.id(), () -> queue.entries(Task.SUBMISSION));
    }

    private Status status(long id, Supplier<Map<Long, JobQueue.Entry>> entries) {
        Running job = running.get(id);
        if (job != null) {
            return Status.running(id, job.caseCount());
        }
        JobQueue.Entry entry = entries.get().get(id);
        if (entry == null || entry.place() == 0) {
            return Status.running(id, 0);
        }
        return Status.queued(
                id,
                entry.place(),
                !grading
                        ? "No grader is running. Your work is saved, and will be graded as soon as one starts."
                        : entry.failures() > 0
                                ? "The grader failed, through no fault of your code. It will try again."
                                : "");
    }

    private boolean post(long id, Runnable change) {
        try {
            thread.execute(() -> {
                change.run();
                tell(id, () -> queue.entries(Task.SUBMISSION));
            });
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    /** Brings each watcher of a submission up to date. */
    private void tell(long id, Supplier<Map<Long, JobQueue.Entry>> entries) {
        List<Watch> all = watches.getOrDefault(id, List.of());
        try {
            Running job = running.get(id);
            Optional<Attempt> done = all.isEmpty() || job != null
                    ? Optional.empty()
                    : attempts.find(id).filter(Attempt::isDone);
            if (done.isPresent()) {
                all.forEach(watch -> watch.watcher.done(done.get()));
                watches.remove(id);
            } else if (!all.isEmpty()) {
                Status status = status(id, entries);
                all.forEach(watch -> update(watch, status, job == null ? List.of() : job.cases()));
            }
        } catch (RuntimeException e) {
            LOG.error("cannot tell of submission {}", id, e);
            all.forEach(watch -> watch.watcher.abandon());
            watches.remove(id);
        }
    }

    private static void update(Watch watch, Status status, List<Feedback.Case> cases) {
        if (!status.equals(watch.told) || cases.size() < watch.casesTold) {
            watch.told = status;
            watch.casesTold = 0;
            watch.watcher.status(status);
        }
        while (watch.casesTold < cases.size()) {
            watch.watcher.caseEnded(cases.get(watch.casesTold++));
        }
    }

    /** Places in the queue change with everyone's work, so they are told at a steady rate, from one reading. */
    private void tick() {
        watches.values()
                .forEach(all -> all.removeIf(watch -> watch.watcher.left().isDone()));
        watches.values().removeIf(List::isEmpty);
        try {
            Map<Long, JobQueue.Entry> entries = watches.isEmpty() ? Map.of() : queue.entries(Task.SUBMISSION);
            for (long id : List.copyOf(watches.keySet())) {
                if (entries.containsKey(id) && !running.containsKey(id)) {
                    Status status = status(id, () -> entries);
                    watches.getOrDefault(id, List.of()).forEach(watch -> update(watch, status, List.of()));
                }
            }
        } catch (JdbiException e) {
            LOG.warn("cannot read the queue: {}", e.getMessage());
        }
        if (++ticks % TICKS_PER_PING == 0) {
            watches.values().forEach(all -> all.forEach(watch -> watch.watcher.ping()));
        }
    }

    @Override
    public void close() {
        thread.execute(() -> watches.values().forEach(all -> all.forEach(watch -> watch.watcher.abandon())));
        thread.shutdown();
        try {
            if (!thread.awaitTermination(5, TimeUnit.SECONDS)) {
                LOG.warn("some watchers were not told that the site is stopping");
            }
        } catch (InterruptedException e) {
            throw Background.interrupted(e);
        }
    }
}
