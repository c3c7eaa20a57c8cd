package org.queensjudge.internal.process;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Kills a child that overruns its allowance, or whose caller is interrupted. That also frees whoever is blocked reading
 * from it or writing to it. The clock is stopped until it is started.
 */
public final class Watchdog implements AutoCloseable {
    private static final long POLL_MILLIS = 20;
    private static final long ANSWER_MILLIS = 250;
    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, work -> Background.thread("watchdog", work));

    private final Thread caller = Thread.currentThread();
    private final Child child;
    private final Allowance allowance;
    private final @Nullable Runnable lastQuestion;
    private final boolean blind;
    private final Timesheet timesheet;
    private final Future<?> polling;

    private long lastLook = System.nanoTime();

    /** Stands in for CPU time where the system gives none. It leaves out the gaps in which the judge was stopped. */
    private long elapsed;

    private boolean closed;
    private @Nullable Overrun overrun;

    public Watchdog(Child child, Allowance allowance) {
        this(child, allowance, null);
    }

    /** A child that runs out of time is first asked the question, and is killed a moment later whatever comes of that. */
    public Watchdog(Child child, Allowance allowance, @Nullable Runnable lastQuestion) {
        this.lastQuestion = lastQuestion;
        this.child = child;
        this.allowance = allowance;
        long cpu = child.gauge().cpuNanos();
        blind = cpu == Gauge.UNKNOWN;
        timesheet = new Timesheet(allowance, blind ? 0 : cpu);
        polling = TIMER.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public synchronized void setClock(boolean run) {
        if (overrun == null) {
            timesheet.setClock(run, cpuNanos(), System.nanoTime() - lastLook);
        }
    }

    private long cpuNanos() {
        return blind
                ? elapsed + Math.min(System.nanoTime() - lastLook, Timesheet.LONGEST_STEP)
                : child.gauge().cpuNanos();
    }

    /** CPU time of all threads while the clock ran. */
    public synchronized long spentNanos() {
        return timesheet.spentNanos();
    }

    /** Whether the judge looked away for so long that the child may have overslept. */
    public synchronized boolean hasGaps() {
        return timesheet.hasGaps();
    }

    public synchronized Optional<Overrun> overrun() {
        return Optional.ofNullable(overrun);
    }

    private synchronized void poll() {
        if (closed || overrun != null) {
            return;
        }
        // An exception ends the polling, and a child that nobody watches could hang the judge.
        overrun = Overrun.STALLED;
        try {
            overrun = look().orElse(null);
        } finally {
            if (hasAsked()) {
                ask();
            } else if (overrun != null) {
                child.kill();
            }
        }
    }

    /** The kill is arranged first, and the question has a thread of its own, since asking can fail or block. */
    @SuppressWarnings("FutureReturnValueIgnored") // Killing does not fail.
    private void ask() {
        TIMER.schedule(child::kill, ANSWER_MILLIS, TimeUnit.MILLISECONDS);
        Background.thread("last-question", requireNonNull(lastQuestion)).start();
    }

    public synchronized boolean hasAsked() {
        return lastQuestion != null
                && (overrun == Overrun.CPU || overrun == Overrun.SLEEP || overrun == Overrun.ELAPSED);
    }

    private Optional<Overrun> look() {
        Gauge gauge = child.gauge();
        Gauge.Size size = gauge.size();
        elapsed = cpuNanos();
        long gap = System.nanoTime() - lastLook;
        lastLook += gap;
        Optional<Overrun> time = timesheet.look(gap, elapsed, () -> !gauge.seesThreads() || gauge.isAsleep());
        if (caller.isInterrupted()) {
            return Optional.of(Overrun.CANCELLED);
        } else if (size.threads() > allowance.threads()) {
            return Optional.of(Overrun.THREADS);
        } else if (size.residentBytes() > allowance.residentBytes()) {
            return Optional.of(Overrun.MEMORY);
        }
        return time.map(found -> (found == Overrun.CPU && blind) || (found == Overrun.SLEEP && !gauge.seesThreads())
                ? Overrun.ELAPSED
                : found);
    }

    @Override
    public synchronized void close() {
        closed = true;
        polling.cancel(false);
    }
}
