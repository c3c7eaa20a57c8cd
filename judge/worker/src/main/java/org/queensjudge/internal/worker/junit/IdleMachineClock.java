package org.queensjudge.internal.worker.junit;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Estimates the time that the tests' threads would have taken on an idle machine: the CPU time of the busiest of them,
 * and the time in which all of them were asleep. Time spent waiting for a processor does not count. The JVM forgets the CPU
 * time of a thread that ends, so that is estimated from the whole process's.
 */
final class IdleMachineClock {
    /** A longer gap between two readings means that the worker was not running. */
    private static final long MAX_GAP_NANOS = 20_000_000;

    private final ThreadMXBean bean = ManagementFactory.getThreadMXBean();
    private final OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final Set<Long> ownThreads = new HashSet<>();
    private Map<Long, Long> cpuByThread = Map.of();
    private long lastReading = System.nanoTime();
    private long processNanos = process.getProcessCpuTime();
    private long endedThreads = countEndedThreads();
    private long cpuNanos;
    private long sleptNanos;

    /** The threads that exist now belong to the JVM and the worker, and are not counted. */
    IdleMachineClock() {
        for (long id : bean.getAllThreadIds()) {
            ownThreads.add(id);
        }
    }

    void advance() {
        Map<Long, Long> now = new HashMap<>();
        long busiest = 0;
        boolean asleep = true;
        for (ThreadInfo thread : bean.getThreadInfo(bean.getAllThreadIds())) {
            if (thread != null && !ownThreads.contains(thread.getThreadId())) {
                long cpu = bean.getThreadCpuTime(thread.getThreadId());
                now.put(thread.getThreadId(), cpu);
                busiest = Math.max(busiest, cpu - cpuByThread.getOrDefault(thread.getThreadId(), 0L));
                asleep &= thread.getThreadState() != Thread.State.RUNNABLE;
            }
        }
        long gap = System.nanoTime() - lastReading;
        lastReading += gap;
        cpuByThread = now;
        long unexplained = Math.max(0, Math.min(gap, MAX_GAP_NANOS) - busiest);
        long ofEnded = Math.min(unexplained, Math.max(0, processNanosIfAThreadEnded() - busiest));
        cpuNanos += busiest + ofEnded;
        sleptNanos += asleep ? unexplained - ofEnded : 0;
    }

    /** Returns the process's CPU time since the last reading, or 0 if no thread has ended since then. */
    private long processNanosIfAThreadEnded() {
        long nanosBefore = processNanos;
        long endedBefore = endedThreads;
        processNanos = process.getProcessCpuTime();
        endedThreads = countEndedThreads();
        return endedThreads == endedBefore ? 0 : processNanos - nanosBefore;
    }

    private long countEndedThreads() {
        return bean.getTotalStartedThreadCount() - bean.getThreadCount();
    }

    long cpuNanos() {
        return cpuNanos;
    }

    long sleptNanos() {
        return sleptNanos;
    }
}
