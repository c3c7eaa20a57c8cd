package org.queensjudge.internal.process;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.queensjudge.internal.model.fault.JudgeFault;

/** Runs work on daemon threads of the judge's own, which never inherit a worker's confinement. */
public final class Background {
    private Background() {}

    public static Thread thread(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    public static <T> Future<T> start(String name, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        thread(name, task).start();
        return task;
    }

    /** The result, or the exception as the work threw it. */
    public static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            throw interrupted(e);
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            throw cause instanceof RuntimeException unchecked ? unchecked : new JudgeFault("the judge failed", cause);
        }
    }

    public static JudgeFault interrupted(InterruptedException e) {
        Thread.currentThread().interrupt();
        return new JudgeFault("the judge was interrupted", e);
    }
}
