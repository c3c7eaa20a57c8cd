package org.queensjudge.internal.worker;

import java.util.concurrent.locks.LockSupport;

/** Counts the threads that a solution has alive, and ends the worker when they are too many. */
final class Threads implements Runnable {
    private static final long POLL_MILLIS = 20;

    private final Channel channel;
    private final ThreadGroup all = Thread.currentThread().getThreadGroup().getParent();

    /** The JVM's threads, the one that watches and the one that the solution is called on. */
    private final int expected = all.activeCount() + 2;

    Threads(Channel channel) {
        this.channel = channel;
        new Thread(this, "thread-cap").start();
    }

    int startedBySolution() {
        return all.activeCount() - expected;
    }

    void enforceCap() {
        if (startedBySolution() > Caps.THREADS) {
            channel.sendLast(Frame.TOO_MANY_THREADS, new byte[0]);
        }
    }

    @Override
    public void run() {
        while (true) {
            LockSupport.parkNanos(POLL_MILLIS * 1_000_000);
            enforceCap();
        }
    }
}
