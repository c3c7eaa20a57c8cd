package org.queensjudge.internal.engine.run;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.queensjudge.internal.engine.sandbox.Sandbox;
import org.queensjudge.internal.model.fault.BadInput;
import org.queensjudge.internal.model.fault.JudgeFault;
import org.queensjudge.internal.process.Background;
import org.queensjudge.internal.process.Jvm;
import org.queensjudge.internal.process.WorkerCode;

/** Starts workers, ahead of need where it can, and in the kernel's sandbox where there is one. */
public final class Workers implements AutoCloseable {
    private static final int TRIES = 3;

    /** @param status what confines workers, or why nothing does */
    private record Kernel(@Nullable Sandbox sandbox, String status) {}

    private final Deque<Future<Worker>> spares = new ArrayDeque<>();
    private final FutureTask<Kernel> kernel;

    /** Starts the first worker at once, which is also the test of whether the sandbox works here. */
    public Workers(boolean confine, long firstHeapBytes) {
        CompletableFuture<Worker> first = new CompletableFuture<>();
        kernel =
                new FutureTask<>(() -> confine ? probe(firstHeapBytes, first) : new Kernel(null, "it is switched off"));
        spares.add(Background.start("worker-start", () -> {
            kernel.run();
            return first.isDone() ? first.get() : start(firstHeapBytes);
        }));
    }

    private static Kernel probe(long heapBytes, CompletableFuture<Worker> first) {
        Sandbox sandbox;
        try {
            sandbox = new Sandbox(Stream.concat(Stream.of(WorkerCode.location()), Jvm.archive("worker").stream())
                    .toList());
        } catch (IOException e) {
            return new Kernel(null, String.valueOf(e.getMessage()));
        }
        try {
            first.complete(retrying(heapBytes, sandbox::start));
            return new Kernel(sandbox, sandbox.describe());
        } catch (IOException e) {
            sandbox.close();
            return new Kernel(null, "a confined worker does not start: " + e.getMessage());
        }
    }

    public boolean confined() {
        return Background.await(kernel).sandbox() != null;
    }

    public String kernelStatus() {
        return Background.await(kernel).status();
    }

    /** Makes sure that at least this many workers are ready or on their way. */
    public synchronized void prepare(int count, long heapBytes) {
        while (spares.size() < count) {
            spares.add(Background.start("worker-start", () -> start(heapBytes)));
        }
    }

    Worker take(long heapBytes) {
        Future<Worker> spare = nextSpare();
        Worker worker = spare == null ? null : Background.await(spare);
        if (worker != null && worker.suits(heapBytes)) {
            return worker;
        }
        if (worker != null) {
            worker.close();
        }
        return start(heapBytes);
    }

    private synchronized @Nullable Future<Worker> nextSpare() {
        return spares.poll();
    }

    private Worker start(long heapBytes) {
        Sandbox sandbox = Background.await(kernel).sandbox();
        try {
            return retrying(heapBytes, sandbox != null ? sandbox::start : ProcessBuilder::start);
        } catch (IOException e) {
            throw new JudgeFault("no worker started in " + TRIES + " tries: " + e.getMessage());
        }
    }

    static Worker retrying(long heapBytes, Worker.Starter starter) throws IOException {
        for (int tried = 1; ; tried++) {
            try {
                return Worker.start(heapBytes, starter);
            } catch (IOException e) {
                if (tried == TRIES) {
                    throw e;
                }
            }
        }
    }

    @Override
    public void close() {
        for (Future<Worker> spare = nextSpare(); spare != null; spare = nextSpare()) {
            try {
                Background.await(spare).close();
            } catch (BadInput | JudgeFault neverStarted) {
                // Nothing needed it.
            }
        }
        Optional.ofNullable(Background.await(kernel).sandbox()).ifPresent(Sandbox::close);
    }
}
