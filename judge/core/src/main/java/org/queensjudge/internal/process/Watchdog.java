package org.queensjudge.internal.process;

import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Kills a child that overruns its allowance, which also frees whoever is blocked reading from it or writing to it. */
public final class Watchdog implements AutoCloseable {
    private static final long POLL_MILLIS = 20;

    /** Time to hand a result over once the clock has stopped. */
    private static final long HANDOVER_NANOS = 1_500_000_000L;

    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, work -> Background.thread("watchdog", work));

    public enum Overrun {
        CPU,
        WALL,
        /** Out of wall time, perhaps only because other processes had the processors. */
        STARVED,
        MEMORY,
        THREADS
    }

    /**
     * What a child may use.
     *
     * @param blindWallNanos the wall time allowed where the system gives no CPU time
     */
    public record Allowance(long cpuNanos, long wallNanos, long blindWallNanos, long residentBytes, int threads) {}

    private final Process process;
    private final Allowance allowance;
    private final long startCpu;
    private final long start = System.nanoTime();
    private final Future<?> polling;
    private long spentNanos;
    private boolean clockRunning = true;
    private boolean closed;
    private @Nullable Overrun overrun;

    public Watchdog(Process process, Allowance allowance) {
        this.process = process;
        this.allowance = allowance;
        startCpu = Usage.cpuNanos(process);
        polling = TIMER.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Takes the last reading that counts. */
    public synchronized void stopClock() {
        if (clockRunning && overrun == null) {
            read(Usage.cpuNanos(process));
        }
        clockRunning = false;
    }

    /** CPU time of all threads until the clock stopped; wall time where the system gives none. */
    public synchronized long spentNanos() {
        return spentNanos;
    }

    public synchronized Optional<Overrun> overrun() {
        return Optional.ofNullable(overrun);
    }

    private void read(long cpu) {
        spentNanos = startCpu == Usage.UNKNOWN ? System.nanoTime() - start : Math.max(spentNanos, cpu - startCpu);
    }

    private synchronized void poll() {
        try {
            if (!closed && overrun == null) {
                check();
            }
        } catch (RuntimeException | Error e) {
            // An exception ends the polling, and a child that nobody watches could hang the judge.
            Jvm.kill(process);
            throw e;
        }
    }

    private void check() {
        Usage usage = Usage.of(process);
        long wall = System.nanoTime() - start;
        long wallAllowed = startCpu == Usage.UNKNOWN ? allowance.blindWallNanos() : allowance.wallNanos();
        if (clockRunning) {
            read(usage.cpuNanos());
        }
        if (usage.threads() > allowance.threads()) {
            overrun = Overrun.THREADS;
        } else if (usage.residentBytes() > allowance.residentBytes()) {
            overrun = Overrun.MEMORY;
        } else if (clockRunning && startCpu != Usage.UNKNOWN && spentNanos > allowance.cpuNanos()) {
            overrun = Overrun.CPU;
        } else if (wall > wallAllowed + (clockRunning ? 0 : HANDOVER_NANOS)) {
            long waited = Usage.waitedNanos(process);
            overrun = waited == Usage.UNKNOWN || waited > wall / 4 ? Overrun.STARVED : Overrun.WALL;
        }
        if (overrun != null) {
            Jvm.kill(process);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        polling.cancel(false);
    }
}
