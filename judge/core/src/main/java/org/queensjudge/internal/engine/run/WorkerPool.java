package org.queensjudge.internal.engine.run;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.queensjudge.internal.model.fault.Fault;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.process.BackgroundThreads;
import org.queensjudge.internal.process.RunningJob;

/** The workers that are ready or starting. A worker that has run a program never returns to the pool. */
final class WorkerPool implements AutoCloseable {
    /** Problems of different kinds, or with different libraries, need different workers. */
    private static final int MAX_SPARES = Math.max(4, Runtime.getRuntime().availableProcessors());

    private final WorkerLauncher launcher;
    private final Deque<Order> spares = new ArrayDeque<>();

    /** The first worker, whose start shows whether the sandbox works. */
    private final Order first;

    private final List<Future<?>> ending = new ArrayList<>();
    private boolean endsInBackground;
    private boolean closed;

    /**
     * A worker that has been started in the background.
     *
     * @param needed is counted down to cut a delay before the start short
     */
    record Order(WorkerSpec spec, Future<WorkerProcess> worker, CountDownLatch needed) {}

    WorkerPool(WorkerLauncher launcher) {
        this.launcher = launcher;
        first = start(WorkerSpec.DEFAULT);
        spares.add(first);
    }

    private Order start(WorkerSpec spec) {
        return start(spec, Duration.ZERO);
    }

    private Order start(WorkerSpec spec, Duration delay) {
        CountDownLatch needed = new CountDownLatch(1);
        Future<WorkerProcess> worker = BackgroundThreads.start("worker-start", () -> {
            boolean unused = needed.await(delay.toNanos(), TimeUnit.NANOSECONDS);
            return launcher.start(spec);
        });
        return new Order(spec, worker, needed);
    }

    WorkerLauncher.Kernel kernel() {
        try {
            BackgroundThreads.await(first.worker());
        } catch (JudgeFault firstStartFailed) {
            if (launcher.kernel().isEmpty()) {
                launcher.start(first.spec()).close();
            }
        }
        return launcher.kernel().orElseThrow();
    }

    WorkerProcess lenient(WorkerSpec spec) {
        return BackgroundThreads.awaitUninterruptibly(
                BackgroundThreads.start("worker-start", () -> launcher.startLenient(spec)));
    }

    boolean mayFailToStart() {
        return launcher.mayFailToStart();
    }

    /** Starts a worker and ends it. A spare one would only show that workers could start earlier. */
    void tryStart() {
        BackgroundThreads.awaitUninterruptibly(start(first.spec()).worker()).close();
    }

    /** Takes a spare worker or starts a new one, without waiting for it. */
    Order order(WorkerSpec spec) {
        Order order = order(spec, RunningJob.current().takesSpareWorkers(), Duration.ZERO);
        order.needed().countDown();
        return order;
    }

    private synchronized Order order(WorkerSpec spec, boolean mayTakeSpare, Duration delay) {
        if (closed) {
            throw new CancellationException("the judge is closed");
        }
        for (Iterator<Order> next = spares.iterator(); mayTakeSpare && next.hasNext(); ) {
            Order spare = next.next();
            if (spare.spec().equals(spec)) {
                next.remove();
                return spare;
            }
        }
        return start(spec, delay);
    }

    /** Waits for the worker. One that failed or died while it was spare is replaced. */
    WorkerProcess collect(Order order) {
        try {
            WorkerProcess worker = BackgroundThreads.await(order.worker());
            if (worker.suits(order.spec())) {
                return worker;
            }
            worker.close();
        } catch (CancellationException cancelled) {
            giveBack(order);
            throw cancelled;
        } catch (JudgeFault earlierFailure) {
            // The failure may be old, so starting a new worker may succeed.
        }
        return BackgroundThreads.awaitUninterruptibly(start(order.spec()).worker());
    }

    /** Keeps an order that was never collected, for the next job. */
    void giveBack(Order order) {
        Order surplus;
        synchronized (this) {
            spares.add(order);
            surplus = closed || spares.size() > MAX_SPARES ? spares.remove() : null;
        }
        if (surplus != null) {
            discard(surplus);
        }
    }

    /** Makes sure that a worker of this kind is ready or on its way. A job that needs it does not wait for the delay. */
    void refill(WorkerSpec spec, Duration delay) {
        giveBack(order(spec, /* mayTakeSpare= */ true, delay));
    }

    /** From now on, {@link #end} does not wait for a worker's exit, which would delay each verdict by milliseconds. */
    synchronized void endInBackground() {
        endsInBackground = true;
    }

    /** Ends a worker that has run a program. It is gone at the latest when the pool has been closed. */
    void end(WorkerProcess worker) {
        synchronized (this) {
            if (endsInBackground && !closed) {
                ending.removeIf(Future::isDone);
                ending.add(BackgroundThreads.start("worker-end", Executors.callable(worker::close)));
                return;
            }
        }
        worker.close();
    }

    private static void discard(Order order) {
        order.needed().countDown();
        try {
            BackgroundThreads.awaitUninterruptibly(order.worker()).close();
        } catch (Fault neverStarted) {
            // The worker was not needed, so its failure does not matter.
        }
    }

    @Override
    public void close() {
        List<Order> unused;
        synchronized (this) {
            closed = true;
            unused = List.copyOf(spares);
            spares.clear();
        }
        unused.forEach(WorkerPool::discard);
        // Nothing changes this list once the pool is closed.
        ending.forEach(BackgroundThreads::awaitUninterruptibly);
        launcher.close();
    }
}
